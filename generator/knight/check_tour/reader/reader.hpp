// Reads the paths in a text that a person or a program printed. It proposes readings, and keeps
// those that walk. docs/internals/reader.md has the rules.
//
//   tokens -> json
//          -> tables -> grid                      -> leftovers -> retelling -> selection
//          -> spellings -> listings -> list
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/puzzle.hpp"
#include "cli/error.hpp"
#include "input/byte_source.hpp"

namespace knight::detail::reader {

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

enum class Form { grid, names, pairs, numbers, json };

/// What one part of the text says, which need not be a legal path.
struct Reading {
  Form form = Form::grid;
  int first_line = 0;
  int last_line = 0;
  Puzzle puzzle;                 // The board and its holes.
  Tour path;                     // At least one square, in what `read` returns.
  std::vector<int> lines;        // Of each square.
  std::size_t first_number = 1;  // What the text calls the first square.

  // Of a list:
  std::uint32_t spelling = 0;  // The same for lists whose squares are written alike.
  int counted_from = 0;        // Rows and columns of pairs, or squares that are numbers.
  int numbers_in_a_line = 0;   // Of squares that are numbers: in a row, or a column.
  bool column_first = false;
  bool is_trace = false;   // Of a search. `read` returns none.
  bool is_probes = false;  // A trace that need not begin on the start.

  // Of a grid:
  bool has_row_labels = false;
  bool row_1_last = false;
  bool zero_is_unvisited = false;  // It has too many zeros for all to be the start.

  /// A fault that ends the path and does not show in it, such as a number that is left out.
  std::string fault;
  std::optional<Square> repeated_at;  // Where a grid has the last number again.

  /// If not empty, the reading may be wrong for this reason, and holds only if it gives a tour.
  std::string doubt;
  /// To be said with any verdict but that of a tour.
  std::string_view caveat;
  bool allows_hint = true;
};

/// The numbers of readings that are not judged.
struct Skipped {
  std::size_t stages = 0;
  std::size_t traces = 0;
  std::size_t retellings = 0;
  std::size_t other_sizes = 0;

  bool operator==(const Skipped&) const = default;
};

/// The lines on which a path begins, and begins again.
struct Repeat {
  int first_line = 0;
  int line = 0;
};

struct Output {
  std::vector<Reading> paths;  // To be judged: at least one, in the order of the text.
  Skipped skipped;
  std::optional<Repeat> first_repeat;
};

/// Throws Unclear or NoPath.
[[nodiscard]] Output read(ByteSource source, const Expected& expected);

}  // namespace knight::detail::reader
