#include "check_tour/reader/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <compare>
#include <cstddef>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "check_tour/reader/evidence.hpp"
#include "notation/notation.hpp"

namespace knight::detail::reader {
namespace {

constexpr std::string_view mark_may_be_knight =
    "a mark may be the knight; write 0 or . for a square that was not visited";

struct Numbered {
  int number;
  Square square;
  int line;

  auto operator<=>(const Numbered&) const = default;
};

struct Marked {
  Square square;
  const Token* mark;
};

/// The cells of a table by what they say.
struct CellsByKind {
  std::vector<Numbered> numbered;  // In order, from 0.
  std::vector<Marked> marked;      // Not with a dot.
  Tour holes;
  std::size_t squares = 0;  // That are to be visited.
};

/// A hole that the user gave explains a 0 or a mark on it.
CellsByKind sort_cells(const Table& table, const Expected& expected) {
  CellsByKind cells;
  table.each_cell([&](const Token& cell, Square square) {
    const bool is_marked_hole = cell.kind == Token::hole && expected.allows_marked_holes;
    const bool is_hole = is_marked_hole || std::ranges::binary_search(expected.holes, square);
    if (is_hole) {
      cells.holes.push_back(square);
    }
    if (is_number(cell) && cell.value >= (is_hole ? 1 : 0)) {
      cells.numbered.push_back({cell.value, square, cell.line});
    } else if (!is_hole && !is_number(cell) && cell.kind != Token::dot) {
      cells.marked.push_back({square, &cell});
    }
  });
  cells.squares = table.size() - cells.holes.size();
  std::ranges::sort(cells.numbered);
  put_in_order(cells.holes);
  return cells;
}

/// Decides whether 0 is the first move or marks a square that was not visited, and drops it if so.
void settle_zeros(CellsByKind& cells, std::optional<Square> start, Reading& reading) {
  std::vector<Numbered>& numbered = cells.numbered;
  const auto zeros = std::ranges::count(numbered, 0, &Numbered::number);
  const bool is_lone = zeros == 1 && std::cmp_less(numbered.back().number, cells.squares);
  // A full grid with one 0 may also be a path that stops one square short.
  const bool may_be_short = is_lone && numbered.size() + cells.marked.size() == cells.squares &&
                            numbered.size() > 1 && numbered[0].square != start;
  const bool starts_on_1 = may_be_short && numbered[1].square == start;
  const bool jumps_to_1 = may_be_short && !is_move(numbered[0].square, numbered[1].square);
  if (is_lone && !starts_on_1 && !jumps_to_1) {
    reading.first_number = 0;
    return;
  }
  if (jumps_to_1 && !starts_on_1) {
    reading.caveat = "If 0 is the first square instead, 0 to 1 is not a knight's move.";
  }
  reading.zero_is_unvisited = zeros > 1;
  std::erase_if(numbered, [](const Numbered& cell) { return cell.number == 0; });
}

/// The place among the marks of the one that is the knight. A mark that stands only once is the
/// knight if it looks like one, or if other squares that were not visited are written otherwise.
std::optional<std::size_t> find_knight(const CellsByKind& cells, TextId known) {
  const auto is_knight = [known](const Marked& cell) {
    return cell.mark->kind == Token::knight || cell.mark->text == known;
  };
  if (std::ranges::count_if(cells.marked, is_knight) == 1) {
    return std::ranges::find_if(cells.marked, is_knight) - cells.marked.begin();
  }
  constexpr std::size_t mark_and_one_more = 2;
  if (cells.marked.size() == 1 && cells.numbered.size() + mark_and_one_more < cells.squares) {
    return 0;
  }
  return std::nullopt;
}

/// The knight stands in place of the last number, or else of the first.
void number_the_knight(const Marked& knight, std::optional<Square> start,
                       std::vector<Numbered>& numbered, Reading& reading) {
  const int first = numbered.empty() ? 2 : numbered[0].number;
  const bool is_first =
      first > 1 || (first == 1 && is_move(knight.square, numbered[0].square) &&
                    (knight.square == start || !is_move(knight.square, numbered.back().square)));
  if (is_first) {
    numbered.insert(numbered.begin(), {first - 1, knight.square, knight.mark->line});
    reading.first_number = first == 1 ? 0 : 1;
  } else {
    const bool may_be_unvisited =
        std::string_view("NS@").find(static_cast<char>(knight.mark->value)) !=
        std::string_view::npos;
    if (may_be_unvisited && !is_move(knight.square, numbered.back().square)) {
      reading.doubt = at_line(knight.mark->line, mark_may_be_knight);
    }
    numbered.push_back({numbered.back().number + 1, knight.square, knight.mark->line});
  }
}

void follow_numbers(const std::vector<Numbered>& cells, Reading& reading) {
  for (std::size_t at = 0; at < cells.size() && reading.fault.empty(); ++at) {
    Numbered cell = cells[at];
    if (const auto next = static_cast<int>(reading.first_number + at); cell.number != next) {
      reading.fault = fmt::format("no square has the number {}; the next is {}, on line {}", next,
                                  cell.number, cell.line);
      return;
    }
    if (at + 1 < cells.size() && cells[at + 1].number == cell.number) {
      Numbered twin = cells[at + 1];
      reading.fault = fmt::format(
          "the number {} is repeated: at {} on line {}, and at {} on line {}", cell.number,
          square_name(cell.square), cell.line, square_name(twin.square), twin.line);
      if (at > 0 && is_move(reading.path.back(), twin.square)) {
        std::swap(cell, twin);
      }
      reading.repeated_at = twin.square;
    }
    reading.path.push_back(cell.square);
    reading.lines.push_back(cell.line);
  }
}

/// Why a fault in this grid may be one of the reading, or nothing.
std::string_view doubt_about(const CellsByKind& cells, const Reading& grid) {
  const Tour& path = grid.path;
  if (cells.marked.size() == 1 && grid.fault.empty() &&
      (is_move(cells.marked[0].square, path.back()) || is_move(cells.marked[0].square, path[0]))) {
    return mark_may_be_knight;
  }
  const Board board = grid.puzzle.board;
  const auto is_too_large = [board](const Numbered& cell) {
    return std::cmp_greater(cell.number, area(board));
  };
  if (board.rows != board.columns && std::ranges::count_if(cells.numbered, is_too_large) > 1) {
    return "the numbers are too large for the grid; is a part missing?";
  }
  if (Extent(path).board() != board && fills_rectangle(path)) {
    return "these rows may not be one grid, or may have a border";
  }
  return "";
}

}  // namespace

Reading read_grid(const Table& table, const Expected& expected, TextId& knight) {
  Reading reading;
  reading.first_line = table.at(0, 0).line;
  reading.last_line = table.at(table.rows - 1, table.columns - 1).line;
  reading.has_row_labels = table.has_row_labels;
  reading.row_1_last = table.row_1_last;
  CellsByKind cells = sort_cells(table, expected);
  reading.puzzle = {table.board(), cells.holes};
  settle_zeros(cells, expected.start, reading);
  if (const std::optional<std::size_t> place = find_knight(cells, knight)) {
    knight = cells.marked[*place].mark->text;
    number_the_knight(cells.marked[*place], expected.start, cells.numbered, reading);
    cells.marked.erase(cells.marked.begin() + static_cast<std::ptrdiff_t>(*place));
  }
  if (cells.numbered.empty()) {
    return reading;
  }
  follow_numbers(cells.numbered, reading);
  if (reading.path.empty()) {
    refuse(cells.numbered[0].line, "the grid's numbers do not begin with 0 or 1");
  }
  if (const std::string_view doubt = doubt_about(cells, reading); !doubt.empty()) {
    reading.doubt = at_line(reading.first_line, doubt);
  }
  table.each_cell([&reading](const Token& cell, Square square) {
    if (square.column > 0 && cell.punctuation == id_of(",,")) {
      reading.doubt = at_line(cell.line, "a cell is empty; write 0 or . in it");
    }
  });
  if (!cells.marked.empty()) {
    reading.caveat = "Marked or blank cells count as not visited; # or --holes makes them holes.";
  }
  return reading;
}

}  // namespace knight::detail::reader
