// A grid's cells, each with the number of its move, as a path.
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "board/notation.hpp"
#include "pasted/grids.hpp"
#include "pasted/steps.hpp"

namespace knight::pasted {
namespace {

constexpr std::string_view mark_cause =
    "a mark or a blank there may be a cell, or not; write 0 or . for a square that was not "
    "visited, and # for a hole";

struct Numbered {
  int number;
  Square square;
  int line;

  auto operator<=>(const Numbered&) const = default;
};

struct Cells {
  std::vector<Numbered> numbered;  // From 0, in order.
  Tour holes;
  Tour marked;
};

Cells cells_of(const Grids& grids, std::size_t grid) {
  Cells cells;
  Square square{0, grids.row_1_last ? static_cast<int>(grids.height) - 1 : 0};
  for (const TokenSpan row : grids.rows_of(grid)) {
    for (const std::size_t at : grids.columns) {
      const Token& cell = row[at];
      if (cell.value < -1) {
        refuse(cell.line, fmt::format("{} is no move's number", cell.value));
      }
      if (cell.kind == Token::hole || !is_data(cell)) {
        (is_data(cell) ? cells.holes : cells.marked).push_back(square);
      } else if (is_number(cell) && cell.value >= 0) {
        cells.numbered.push_back({cell.value, square, cell.line});
      }
      ++square.column;
    }
    square = {0, square.row + (grids.row_1_last ? -1 : 1)};
  }
  std::ranges::sort(cells.holes);
  std::ranges::sort(cells.numbered);
  return cells;
}

/// Decides whether 0 is the first move or marks a square that was not visited, and drops it if so.
void settle_zeros(std::vector<Numbered>& cells, std::optional<Square> start, Reading& reading) {
  const auto zeros = std::ranges::count(cells, 0, &Numbered::number);
  const std::size_t squares = square_count(reading.puzzle);
  const bool is_lone = zeros == 1 && cells.back().number < static_cast<int>(squares);
  const bool starts_at_1 = cells.size() > 1 && cells[1].number == 1 && cells[1].square == start;
  if (is_lone && !(starts_at_1 && cells.size() == squares)) {
    if (cells.size() == 1 || cells.size() < squares || cells[0].square == start ||
        is_move(cells[0].square, cells[1].square)) {
      reading.first_number = 0;
      return;
    }
    reading.caveat = "If 0 is the first square instead, 0 to 1 is not a knight's move.";
  }
  cells.erase(cells.begin(), cells.begin() + zeros);
}

void follow_numbers(const std::vector<Numbered>& cells, Reading& reading) {
  for (const Numbered& cell : cells) {
    const auto expected = static_cast<int>(reading.first_number + reading.path.size());
    const bool comes_twice = &cell != &cells.back() && (&cell + 1)->number == cell.number;
    if (cell.number != expected) {
      reading.numbering_fault =
          fmt::format("no square has the number {}; the next is {}, on line {}", expected,
                      cell.number, cell.line);
      return;
    }
    if (comes_twice) {
      const Numbered& twin = *(&cell + 1);
      const bool twin_fits = !reading.path.empty() && is_move(reading.path.back(), twin.square);
      reading.path.push_back((twin_fits ? twin : cell).square);
      reading.lines.push_back((twin_fits ? twin : cell).line);
      reading.repeated_at = (twin_fits ? cell : twin).square;
      reading.numbering_fault =
          fmt::format("the number {} is repeated: at {} on line {}, and at {} on line {}",
                      cell.number, name(cell.square), cell.line, name(twin.square), twin.line);
      return;
    }
    reading.path.push_back(cell.square);
    reading.lines.push_back(cell.line);
  }
}

/// Earlier grids are stages or dead ends, but a full one is an answer too, and must be the last's.
void compare_earlier(const Grids& grids, const Cells& last, const Reading& reading,
                     std::optional<Square> start) {
  const auto same = [](const Numbered& a, const Numbered& b) {
    return a.number == b.number && a.square == b.square;
  };
  for (std::size_t grid = 0; grid + 1 < grids.count(); ++grid) {
    const std::vector<Numbered> cells = cells_of(grids, grid).numbered;
    const auto zeros = std::ranges::count(cells, 0, &Numbered::number);
    if (reading.first_number == 0 && zeros > 1 && reading.path[0] != start) {
      refuse(reading.lines[0], "0 may be the start or not visited; give --start");
    }
    if (cells.size() == square_count(reading.puzzle) &&
        zeros <= (reading.first_number == 0 ? 1 : 0) &&
        !std::ranges::equal(cells, last.numbered, same)) {
      refuse(grids.rows_of(grid)[0][0].line,
             "this grid is full, and the last is another; give one tour");
    }
  }
}

/// The first line with room for a cell that was left blank, or 0.
int line_with_a_blank(std::span<const TokenSpan> rows, const std::vector<std::size_t>& columns) {
  int widest = 0;
  int least_gap = INT_MAX / 2;
  int least_indent = INT_MAX / 2;
  const auto gap = [&](TokenSpan row, std::size_t at) {
    return row[columns[at]].left - row[columns[at - 1]].right;
  };
  for (const TokenSpan row : rows) {
    least_indent = std::min(least_indent, row[columns[0]].left);
    for (std::size_t at = 1; at < columns.size(); ++at) {
      widest = std::max(widest, row[columns[at]].right - row[columns[at]].left);
      least_gap = gap(row, at) > 0 ? std::min(least_gap, gap(row, at)) : least_gap;
    }
  }
  for (const TokenSpan row : rows) {
    const bool is_led = row[0].in_prose || row[0].after_label || row[0].after_stop;
    for (std::size_t at = is_led ? 1 : 0; at < columns.size(); ++at) {
      if ((at == 0 ? row[columns[0]].left - least_indent : gap(row, at) - least_gap) > widest) {
        return row[0].line;
      }
    }
  }
  return 0;
}

/// Why a fault in this grid may be one of the reading.
std::string doubt_about(const Grids& grids, const Cells& cells, const Reading& reading,
                        const Expected& expected) {
  const std::vector<Numbered>& moves = cells.numbered;
  const Tour& path = reading.path;
  const Board board = reading.puzzle.board;
  const int first_line = grids.last()[0][0].line;
  const bool may_be_knight = cells.marked.size() == 1 &&
                             (is_move(cells.marked[0], path.back()) ||
                              (is_move(cells.marked[0], path[0]) && path[0] != expected.start));
  const bool may_be_margin = !expected.size && path.size() > 1 &&
                             path.size() < square_count(reading.puzzle) && seems_complete(path) &&
                             (!cells.marked.empty() || bounds_of(path).columns == board.columns);
  if (may_be_knight || may_be_margin) {
    return at_line(first_line, mark_cause);
  }
  if (const int line = expected.size || !cells.marked.empty()
                           ? 0
                           : line_with_a_blank(grids.last(), grids.columns)) {
    return at_line(line,
                   "a cell seems to be blank; write 0 or . for a square that was not visited");
  }
  if (moves.size() > 1 &&
      moves[moves.size() - 2].number > static_cast<int>(square_count(reading.puzzle))) {
    return at_line(
        first_line,
        fmt::format("the numbers are too large for a {} grid; is a part missing?", name(board)));
  }
  Tour squares(moves.size());
  std::ranges::transform(moves, squares.begin(), &Numbered::square);
  if (count_jumps(squares) > std::max<std::size_t>(1, squares.size() / 2)) {
    return at_line(first_line, "as a grid, these numbers are mostly no knight's moves apart");
  }
  return {};
}

}  // namespace

Reading as_grid(const Grids& grids, const Expected& expected) {
  const TokenSpan top = grids.last()[0];
  // A frame is alike from either end. Other fillers may as well be a column of cells.
  if (grids.is_framed && !std::ranges::equal(top.begin(), top.end(), top.rbegin(), top.rend(), {},
                                             is_filler, is_filler)) {
    refuse(top[0].line, mark_cause);
  }
  Cells cells = cells_of(grids, grids.count() - 1);
  Reading reading;
  reading.puzzle.board = {static_cast<int>(grids.height), static_cast<int>(grids.columns.size())};
  reading.puzzle.holes = cells.holes;
  settle_zeros(cells.numbered, expected.start, reading);
  follow_numbers(cells.numbered, reading);
  compare_earlier(grids, cells, reading, expected.start);
  if (reading.path.empty() && !cells.numbered.empty()) {
    refuse(top[0].line, "the grid has no first square, numbered 0 or 1");
  }
  reading.doubt = reading.path.empty() ? "" : doubt_about(grids, cells, reading, expected);
  if (!cells.marked.empty()) {
    reading.caveat = "Marked or blank cells count as not visited; # or --holes makes them holes.";
  }
  reading.how = fmt::format("a grid numbered from {}, with row 1 at the {}", reading.first_number,
                            grids.row_1_last ? "bottom" : "top");
  return reading;
}

}  // namespace knight::pasted
