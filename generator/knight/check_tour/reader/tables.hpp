// Proposes the tables that a text may hold: rows of equally many cells, without frames and labels.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::reader {

/// A view of cells that are stored row by row.
struct Table {
  std::span<Token* const> cells;  // From its first on.
  std::size_t stride = 0;         // From a cell to the one below it.
  std::size_t rows = 0;
  std::size_t columns = 0;
  bool has_row_labels = false;
  bool row_1_last = false;

  [[nodiscard]] Board board() const { return {static_cast<int>(rows), static_cast<int>(columns)}; }
  [[nodiscard]] std::size_t size() const { return rows * columns; }
  /// The rows are counted as they are printed.
  [[nodiscard]] Token& at(std::size_t row, std::size_t column) const {
    return *cells[row * stride + column];
  }

  /// Calls `visit(cell, square)` in the order of the text.
  template <typename Visit>
  void each_cell(Visit visit) const {
    for (std::size_t row = 0; row < rows; ++row) {
      const auto board_row = static_cast<int>(row_1_last ? rows - 1 - row : row);
      for (std::size_t column = 0; column < columns; ++column) {
        visit(at(row, column), Square{static_cast<int>(column), board_row});
      }
    }
  }
};

/// What speaks for a table as a grid, and what against it. Only numbers from 1 count.
struct Census {
  std::size_t distinct = 0;
  std::size_t links = 0;    // Numbers that have the next one a knight's move away.
  std::size_t surplus = 0;  // Numbers that are repeated, or too large for the table.
  std::size_t highest = 0;

  [[nodiscard]] bool is_flawless() const {
    return surplus == 0 && highest == distinct && distinct <= links + 1;
  }
};

[[nodiscard]] Census census_of(const Table& table);

/// Cells of one line, or between two brackets, with no word among them.
struct Row {
  TokenSpan cells;
  bool follows_word = false;
  bool has_word = false;
};

enum class RowEnd { line, bracket };

/// The longest run of free cells in each line, or between each two brackets. It may be empty,
/// and is so in place of column labels.
[[nodiscard]] std::vector<Row> rows_of(TokenSpan text, RowEnd row_end);

/// Visits the tables of free cells. They are valid only during the call.
void each_table(TokenSpan text, RowEnd row_end, std::optional<Board> size,
                const std::function<void(const Table&)>& visit);

}  // namespace knight::detail::reader
