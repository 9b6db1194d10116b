// The options that state a puzzle, which `solve`, `count` and `prove` share, and `tour` and `show`
// in part.
#pragma once

#include <cstddef>
#include <knight/tours.hpp>
#include <string>
#include <string_view>

#include "cli/command_line.hpp"

namespace knight::detail::commands {

struct PuzzleOptions {
  Typed rows;
  Typed columns;
  Typed map;
  std::string holes;
  Typed start;
  std::string prefix;
  Typed end;
  bool closed = false;
};

void add_puzzle_options(CLI::App& command, PuzzleOptions& options, std::size_t most_squares);

/// Throws Error if the request makes no sense. `command` is for the prompt of `--start -`, and
/// `advice` ends the message for a board of more than `most_squares`.
[[nodiscard]] Puzzle read_puzzle(const PuzzleOptions& options, std::size_t most_squares,
                                 std::string_view command, std::string_view advice = "");

/// Adds the value of `--holes`.
void add_holes(Puzzle& puzzle, const std::string& holes);

/// For the commands to which a board that is all holes is a mistake.
void require_squares(const Puzzle& puzzle);

/// The square that the value of `--start` gives or asks for.
[[nodiscard]] Square read_start(const std::string& start, Board board, std::string_view command);

}  // namespace knight::detail::commands
