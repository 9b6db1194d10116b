#include "check_tour/reader/find_grids.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>

#include "check_tour/reader/evidence.hpp"
#include "check_tour/reader/grid.hpp"
#include "check_tour/reader/spellings.hpp"

namespace knight::detail::reader {
namespace {

bool is_thin(const Table& table) {
  return std::min(table.rows, table.columns) < fewest_to_stand_out;
}

std::size_t count_cells(const Table& table, Token::Kind kind) {
  std::size_t count = 0;
  table.each_cell(
      [&](const Token& cell, Square /*square*/) { count += cell.kind == kind ? 1U : 0U; });
  return count;
}

bool walks(const Census& census) {
  return census.links >= fewest_to_stand_out && 3 * census.links >= 2 * census.distinct &&
         census.surplus < census.distinct;
}

/// Whether it has the first numbers once each, a move among them, and squares to spare.
bool is_under_way(const Table& table, const Census& census) {
  return census.surplus == 0 && census.highest == census.distinct && census.links > 0 &&
         census.distinct + 1 < table.size();
}

/// Whether the table numbers its squares from 1, by whatever moves.
bool is_numbered(const Table& table) {
  std::vector<int> numbers;
  table.each_cell([&numbers](const Token& cell, Square /*square*/) {
    if (is_number(cell) && cell.value > 0) {
      numbers.push_back(cell.value);
    }
  });
  return numbers.size() > 1 && std::ranges::count(numbers, 1) > 0 && is_numbering(numbers);
}

/// The square board that has so many squares, or one more, as it has if they count from 0.
Board square_board_for(std::size_t squares) {
  const auto side = static_cast<int>(std::sqrt(static_cast<double>(squares + 1)));
  return {side, side};
}

/// The board of each grid, if these numbers are one or more whole grids.
std::optional<Board> board_of_flat(std::span<Token* const> cells, std::optional<Board> size) {
  const Token* const highest = *std::ranges::max_element(cells, {}, &Token::value);
  const auto by_numbers = square_board_for(static_cast<std::size_t>(std::max(highest->value, 0)));
  // A path that is stuck has no high number, but each grid has its 1.
  const auto ones = static_cast<std::size_t>(std::ranges::count(cells, 1, &Token::value));
  const Board by_ones = ones > 0 ? square_board_for(cells.size() / ones) : by_numbers;
  for (const Board board :
       {size.value_or(by_ones), by_ones, by_numbers, square_board_for(cells.size())}) {
    if (wide_area(board) > sure_moves && cells.size() % wide_area(board) == 0) {
      return board;
    }
  }
  return std::nullopt;
}

}  // namespace

void GridFinder::claim(const Table& table) {
  found_.push_back(read_grid(table, expected_, knight_));
  table.each_cell([](Token& cell, Square /*square*/) { cell.is_claimed = true; });
}

void GridFinder::find_walking() {
  for (const RowEnd row_end : {RowEnd::line, RowEnd::bracket}) {
    each_table(text_, row_end, expected_.size, [this](const Table& table) {
      if (is_thin(table) || count_cells(table, Token::number) == 0) {
        return;
      }
      const Census census = census_of(table);
      if (walks(census) || census.is_flawless() || is_under_way(table, census)) {
        claim(table);
      }
    });
  }
}

void GridFinder::find_flat() {
  for (const auto& [spelling, places] : spellings_of(text_, Form::numbers)) {
    std::vector<Token*> cells;
    for (const std::uint32_t place : places) {
      if (!text_[place].is_claimed) {
        cells.push_back(&text_[place]);
      }
    }
    const auto board = cells.empty() ? std::nullopt : board_of_flat(cells, expected_.size);
    for (std::size_t first = 0; board && first < cells.size(); first += area(*board)) {
      const auto columns = static_cast<std::size_t>(board->columns);
      const Table table{std::span(cells).subspan(first), columns, area(*board) / columns, columns};
      const Census census = census_of(table);
      if ((walks(census) && census.links >= sure_moves) || is_under_way(table, census)) {
        claim(table);
      }
    }
  }
}

void GridFinder::find_faulty() {
  const bool has_tour =
      std::ranges::any_of(found_, [](const Reading& one) { return is_full(one) && is_sound(one); });
  for (const RowEnd row_end : {RowEnd::line, RowEnd::bracket}) {
    each_table(text_, row_end, expected_.size, [this, has_tour](const Table& table) {
      if (is_thin(table)) {
        return;
      }
      const Census census = census_of(table);
      const bool is_half_linked = census.links >= fewest_to_stand_out &&
                                  2 * census.links >= census.distinct + census.surplus;
      if (is_half_linked || (!has_tour && is_numbered(table))) {
        claim(table);
      }
    });
  }
}

void GridFinder::find_thin() {
  const bool has_words = std::ranges::any_of(text_, is_word);
  const auto numbers_in_text = static_cast<std::size_t>(std::ranges::count_if(text_, is_number));
  each_table(text_, RowEnd::line, expected_.size, [&](const Table& table) {
    const std::size_t numbers = count_cells(table, Token::number);
    const bool has_signs = count_cells(table, Token::dot) + count_cells(table, Token::hole) > 0;
    const bool is_asked_for = expected_.size == table.board();
    const std::size_t labels = table.has_row_labels ? table.rows : 0;
    const bool is_alone = numbers + labels == numbers_in_text;
    const Census census = census_of(table);
    // A lone 0 says that there is no tour, and a lone 1 among words may count anything.
    const bool is_one_square =
        table.size() == 1 && (is_asked_for || (is_alone && !has_words && census.distinct == 1));
    const bool is_drawn = has_signs && census.distinct > 0 && (is_asked_for || is_alone);
    if (numbers > 0 && census.surplus == 0 && (is_one_square || is_drawn)) {
      claim(table);
    }
  });
}

}  // namespace knight::detail::reader
