#include "check_tour/reader/grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <compare>
#include <set>
#include <utility>

#include "check_tour/reader/likeness.hpp"
#include "notation/notation.hpp"

namespace knight::detail::pasted {
namespace {

struct Numbered {
  int number;
  Square square;
  int line;

  auto operator<=>(const Numbered&) const = default;
};

/// The cells of a table by what they say.
struct Cells {
  std::vector<Numbered> numbered;  // In order.
  Tour holes;
  Tour marked;
  std::size_t squares = 0;  // That are to be visited.
};

const Token& cell_at(const Table& table, Square square) {
  const int row = table.row_1_last ? table.board.rows - 1 - square.row : square.row;
  return table.cells[area({row, table.board.columns}) + static_cast<std::size_t>(square.column)];
}

/// A hole that the user gave explains a 0 or a mark on it.
Cells sort_cells(const Table& table, const Tour& given_holes) {
  Cells cells;
  for (std::size_t index = 0; index < table.cells.size(); ++index) {
    const Square square = square_at(table.board, index);
    const Token& cell = cell_at(table, square);
    const bool is_given_hole = std::ranges::binary_search(given_holes, square);
    if (cell.kind == Token::hole) {
      cells.holes.push_back(square);
      continue;
    }
    cells.squares += is_given_hole ? 0U : 1U;
    if (is_given_hole && cell.value == 0) {
      continue;
    }
    if (is_number(cell) && cell.value != -1) {
      cells.numbered.push_back({cell.value, square, cell.line});
    } else if (!is_number(cell) && cell.kind != Token::dot) {
      cells.marked.push_back(square);
    }
  }
  std::ranges::sort(cells.numbered);
  return cells;
}

/// How many different numbers have the next one a knight's move away.
std::size_t count_links(const Table& table) {
  std::set<int> linked;
  for (const Numbered& cell : sort_cells(table, {}).numbered) {
    for (const Move move : knight_moves) {
      const Square to = cell.square + move;
      if (cell.number > 0 && contains(table.board, to) &&
          cell_at(table, to).value == cell.number + 1) {
        linked.insert(cell.number);
      }
    }
  }
  return linked.size();
}

/// Whether distinct numbers are still no moves: they number the squares, or are figures at large.
bool is_far_from_grid(const Table& table, const Census& census) {
  const auto skips = [](const Token& a, const Token& b) { return b.value != a.value + 1; };
  if (std::ranges::adjacent_find(table.cells, skips) == table.cells.end()) {
    return true;
  }
  if (census.count > 0 && census.may_count_moves() &&
      (census.ones == 0 || (census.count > 1 && count_links(table) == 0))) {
    return true;
  }
  if (census.is_mostly_consecutive()) {
    return false;
  }
  Tour in_order;
  for (const Numbered& cell : sort_cells(table, {}).numbered) {
    if (cell.number > 0) {
      in_order.push_back(cell.square);
    }
  }
  return is_mostly_jumps(in_order);
}

/// As in a part of a list whose lines are numbered. In a tour, neighbours never count by one.
bool has_counting_column(const Table& table) {
  for (int row = 1; row < table.board.rows; ++row) {
    if (cell_at(table, {0, row}).value != cell_at(table, {0, row - 1}).value + 1) {
      return false;
    }
  }
  return std::cmp_equal(table.board.columns, values_in_numbered_pair) &&
         cell_at(table, {0, 0}).value > 1;
}

/// Only `#` or `.` tells a thin grid from coordinates.
bool is_thin_grid(const Table& table, std::size_t values_in_text, const Expected& expected) {
  const auto is_sign = [](const Token& cell) {
    return cell.kind == Token::hole || cell.kind == Token::dot;
  };
  // The line "1 1" of a list looks like one cell with its label, so its stack says nothing.
  const bool is_one_cell = table.cells.size() == 1;
  const std::size_t extent = is_one_cell ? table.text.size() : table.cells_in_stack;
  const bool is_most_of_text = 2 * extent > values_in_text || expected.size == table.board;
  return is_most_of_text && count_of(table.cells, is_number) > 0 &&
         (is_one_cell || std::ranges::any_of(table.cells, is_sign));
}

/// Decides whether 0 is the first move or marks a square that was not visited, and drops it if so.
void settle_zeros(Cells& cells, std::optional<Square> start, Reading& reading) {
  std::vector<Numbered>& numbered = cells.numbered;
  const auto zeros = std::ranges::count(numbered, 0, &Numbered::number);
  const bool is_lone =
      zeros == 1 && numbered[0].number == 0 && std::cmp_less(numbered.back().number, cells.squares);
  // A full grid with one 0 may also be a path that stops one square short.
  const bool may_be_short = is_lone && numbered.size() == cells.squares && cells.squares > 1 &&
                            numbered[0].square != start;
  const bool starts_on_1 = may_be_short && numbered[1].square == start;
  const bool jumps_to_1 = may_be_short && !is_move(numbered[0].square, numbered[1].square);
  if (is_lone && !starts_on_1 && !jumps_to_1) {
    reading.first_number = 0;
    return;
  }
  if (jumps_to_1 && !starts_on_1) {
    reading.caveat = "If 0 is the first square instead, 0 to 1 is not a knight's move.";
  }
  constexpr int most_zeros_with_a_start = 2;  // The first square, and one fault.
  reading.zero_is_unvisited = zeros > most_zeros_with_a_start;
  std::erase_if(numbered, [](const Numbered& cell) { return cell.number == 0; });
}

void follow_numbers(const std::vector<Numbered>& cells, Reading& reading) {
  for (std::size_t at = 0; at < cells.size() && reading.numbering_fault.empty(); ++at) {
    Numbered cell = cells[at];
    if (const auto next = static_cast<int>(reading.first_number + at); cell.number != next) {
      reading.numbering_fault = fmt::format(
          "no square has the number {}; the next is {}, on line {}", next, cell.number, cell.line);
      return;
    }
    if (at + 1 < cells.size() && cells[at + 1].number == cell.number) {
      Numbered twin = cells[at + 1];
      reading.numbering_fault = fmt::format(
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

/// Whether the first or the last rows number a whole board, so that the others may be no part of
/// it.
bool has_surplus_rows(const Table& table) {
  const TokenSpan cells = table.cells;
  const Census census = census_of(cells);
  const auto width = static_cast<std::size_t>(table.board.columns);
  // A grid that is numbered from 0 has one cell more than its highest number.
  const std::size_t size = (census.distinct + 1) / width * width;
  if (size < smallest_tour || size >= cells.size() || census.count == census.distinct) {
    return false;
  }
  const auto is_whole = [&census](TokenSpan part) {
    const Census own = census_of(part);
    return own.distinct == census.distinct && own.count == own.distinct;
  };
  return is_whole(cells.first(size)) || is_whole(cells.last(size));
}

/// Why a fault in this grid may be one of the reading, or nothing.
std::string_view doubt_about(const Table& table, const Tour& path, const Tour& marked,
                             std::optional<Square> start) {
  if (marked.size() == 1 &&
      (is_move(marked[0], path.back()) || (is_move(marked[0], path[0]) && path[0] != start))) {
    return "a mark may be the knight; write 0 or . for a square that was not visited";
  }
  const auto is_too_large = [&table](const Token& cell) {
    return std::cmp_greater(cell.value, table.cells.size());
  };
  if (std::ranges::count_if(table.cells, is_too_large) > 1) {
    return "the numbers are too large for the grid; is a part missing?";
  }
  if (is_mostly_jumps(path) || seems_complete(path) || has_surplus_rows(table)) {
    return "these rows may not be one grid, or have blank cells";
  }
  return "";
}

}  // namespace

TableKind kind_of(const Table& table, std::size_t values_in_text, const Expected& expected) {
  if (std::cmp_less(std::min(table.board.rows, table.board.columns), fewest_to_stand_out)) {
    return is_thin_grid(table, values_in_text, expected) ? TableKind::grid : TableKind::text;
  }
  if (count_of(table.cells, is_number) == 0) {
    return TableKind::picture;
  }
  const Census census = census_of(table.cells);
  if (resembles_list(values_in(table.text)) || has_counting_column(table)) {
    return TableKind::text;
  }
  if (census.is_mostly_distinct()) {
    return is_far_from_grid(table, census) ? TableKind::noise : TableKind::grid;
  }
  if (has_long_run(values_in(table.text))) {
    return TableKind::text;
  }
  // The few different numbers in a table of move counts are all linked somewhere, by chance.
  const std::size_t links = count_links(table);
  const bool are_most_cells_linked = links > 1 && 2 * links > census.count;
  const bool is_a_third_linked = 3 * links >= census.distinct;
  const bool is_near = census.may_count_moves() ? are_most_cells_linked : is_a_third_linked;
  return is_near ? TableKind::unclear : TableKind::noise;
}

Reading read_grid(const Table& table, const Expected& expected) {
  Reading reading;
  reading.first_line = table.first_line();
  reading.last_line = table.last_line();
  reading.has_row_labels = table.has_row_labels;
  reading.row_1_last = table.row_1_last;
  Cells cells = sort_cells(table, expected.holes);
  reading.puzzle.board = table.board;
  reading.puzzle.holes = cells.holes;
  settle_zeros(cells, expected.start, reading);
  if (cells.numbered.empty()) {
    return reading;
  }
  follow_numbers(cells.numbered, reading);
  if (reading.path.empty()) {
    refuse(cells.numbered[0].line, "the grid's numbers do not begin with 0 or 1");
  }
  const std::string_view doubt = doubt_about(table, reading.path, cells.marked, expected.start);
  if (!doubt.empty()) {
    reading.doubt = at_line(reading.first_line, doubt);
  }
  if (!cells.marked.empty()) {
    reading.caveat = "Marked or blank cells count as not visited; # or --holes makes them holes.";
  }
  return reading;
}

}  // namespace knight::detail::pasted
