// Reads the paths in a text that a person or a program printed. docs/showing.md has the rules.
//
//   tokens -> tables -> grid                          -> blocks -> selection
//          -> paragraphs -> entries -> list_ends -> list
//
// `likeness` measures how near something is to a path, and `noise` checks what is left over.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/puzzle.hpp"
#include "cli/error.hpp"
#include "input/line_reader.hpp"

namespace knight::detail::pasted {

/// Text that cannot be read with confidence, or is past a limit.
struct Unclear : Error {
  using Error::Error;
};

/// Text with no path in it at all: prompts, a message, a grid with no move.
struct NoPath : Unclear {
  using Unclear::Unclear;
};

/// What the user asks of every path. In reading, it only settles what the text leaves open.
struct Expected {
  std::optional<Board> size{};
  std::optional<Square> start{};
  Tour holes{};  // In square order. Those off a path's board do not apply to it.
  bool closed = false;
  bool allows_marked_holes = true;  // Otherwise a # in a grid is a square that was not visited.
};

enum class Form { grid, names, pairs };

/// What one block of the text says, which need not be a legal path.
struct Reading {
  Form form = Form::grid;
  int first_line = 0;
  int last_line = 0;
  Puzzle puzzle;                 // The board and its holes.
  Tour path;                     // At least one square, in what `read` returns.
  std::vector<int> lines;        // Of each square.
  std::size_t first_number = 1;  // What the text calls the first square.

  // Of pairs:
  int pairs_from = 0;
  bool column_first = false;

  // Of a grid:
  bool has_row_labels = false;
  bool row_1_last = false;
  bool zero_is_unvisited = false;  // It has too many zeros for any other meaning.
  /// Why the path ends although there are more numbers, and where, if that is a square.
  std::string numbering_fault;
  std::optional<Square> repeated_at;

  /// If not empty, the reading may be wrong for this reason, and holds only if it gives a tour.
  std::string doubt;
  /// To be said with any verdict but that of a tour.
  std::string_view caveat;
  bool allows_hint = true;
};

/// The numbers of blocks that are not judged.
struct Skipped {
  std::size_t stages = 0;
  std::size_t retellings = 0;
  std::size_t other_sizes = 0;
  std::size_t noise = 0;

  bool operator==(const Skipped&) const = default;
};

struct Output {
  std::vector<Reading> paths;  // To be judged: at least one, in the order of the text.
  Skipped skipped;
};

/// Throws Unclear or NoPath.
[[nodiscard]] Output read(ByteSource source, const Expected& expected);

}  // namespace knight::detail::pasted
