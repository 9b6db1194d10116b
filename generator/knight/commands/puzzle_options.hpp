// The options that state a puzzle, which `solve` and `prove` share.
#pragma once

#include "board/puzzle.hpp"
#include "solver/exact_dfs.hpp"
#include "support/command_line.hpp"
#include "support/progress.hpp"

namespace knight::commands {

/// Those options, and then `more`.
[[nodiscard]] std::vector<Parameter> puzzle_parameters(const std::vector<Parameter>& more = {});

/// Throws Error if the request makes no sense. `command` is for the prompt of `--start -`.
[[nodiscard]] Puzzle read_puzzle(const Arguments& arguments, std::string_view command);

/// Adds the holes of `--holes`, if given.
void add_holes(Puzzle& puzzle, const Arguments& arguments);

/// The square of `--start`, which must be given.
[[nodiscard]] Square read_start(const Arguments& arguments, Board board, std::string_view command);

[[nodiscard]] inline Control showing(Progress& progress) {
  return {[&progress](std::size_t settled) {
    progress.reach(settled);
    return true;
  }};
}

}  // namespace knight::commands
