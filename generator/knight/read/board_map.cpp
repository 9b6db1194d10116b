#include "read/board_map.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "board/notation.hpp"
#include "read/line_reader.hpp"
#include "read/squares.hpp"
#include "read/text.hpp"
#include "support/error.hpp"

namespace knight {
namespace {

constexpr std::size_t most_empty_lines = 1000;

/// Adds a row to `puzzle`, and returns where in the line its cells stand.
std::vector<std::size_t> add_row(Puzzle& puzzle, std::string_view line, std::size_t most_squares) {
  constexpr std::string_view spacing = " \t,;\"\x1A";
  std::vector<std::size_t> cells;
  for (std::size_t at = 0; (at = line.find_first_not_of(spacing, at)) < line.size(); ++at) {
    const Square square{static_cast<int>(cells.size()), puzzle.board.rows};
    if (area(puzzle.board) + cells.size() == most_squares) {
      throw Error("the map is too large" + past_the_limit(most_squares));
    }
    if (line[at] == '#') {
      puzzle.holes.push_back(square);
    } else if (line[at] == 'S' || line[at] == 's') {
      if (!puzzle.prefix.empty()) {
        throw Error("a second S; the first is at " + name(puzzle.prefix[0]));
      }
      puzzle.prefix = {square};
    } else if (line[at] != '.') {
      throw Error(quote(line.substr(at)) + " begins with none of . (a square), # (a hole) and S");
    }
    if (cells.size() > 1 && at - cells.back() != cells[1] - cells[0]) {
      throw Error(
          "the map is ragged: its cells are unevenly spaced; write a hole as #, not a blank");
    }
    cells.push_back(at);
  }
  return cells;
}

}  // namespace

Puzzle read_map(const std::string& path, std::size_t most_squares) {
  // A spreadsheet writes a cell as ".", with a comma and perhaps a blank.
  LineReader lines(open_source(path), LineReader::max_line + 8 * most_squares);
  Puzzle puzzle;
  std::vector<std::size_t> first_row;
  std::size_t last_row_line = 0;
  while (const std::optional<std::string> line = lines.next()) {
    try {
      if (lines.overflowed() || lines.number() > last_row_line + most_empty_lines) {
        throw Error("too long for a map");
      }
      const std::vector<std::size_t> cells = add_row(puzzle, with_ascii_twins(*line), most_squares);
      if (cells.empty()) {
        continue;
      }
      if (first_row.empty()) {
        first_row = cells;
      } else if (cells.size() != first_row.size()) {
        throw Error(fmt::format("the map is ragged: this row has {} cells, and the first has {}",
                                cells.size(), first_row.size()));
      } else if (cells != first_row) {
        throw Error("the map is ragged: its cells are not in line; write a hole as #, not a blank");
      } else if (lines.number() != last_row_line + 1) {
        throw Error("an empty line stands between two rows; give one map, with none inside it");
      }
      last_row_line = lines.number();
      puzzle.board = {puzzle.board.rows + 1, static_cast<int>(cells.size())};
    } catch (const Error& error) {
      throw Error(fmt::format("{}: line {}: {}", source_name(path), lines.number(), error.what()));
    }
  }
  if (first_row.empty()) {
    throw Error(source_name(path) + ": the map is empty");
  }
  std::ranges::sort(puzzle.holes);
  return puzzle;
}

}  // namespace knight
