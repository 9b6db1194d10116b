// Finds the tables of a text: rows of equally many cells, one below the other.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::pasted {

struct Table {
  TokenSpan text;  // From its first row to its last.
  Board board;     // Without a frame and labels, and so are the cells.
  Tokens cells;    // Row by row, as printed.
  bool has_row_labels = false;
  bool row_1_last = false;
  /// How many cells it has together with the tables that it was stacked on.
  std::size_t cells_in_stack = 0;

  [[nodiscard]] int first_line() const { return text.front().line; }
  [[nodiscard]] int last_line() const { return text.back().line; }
};

using VisitTable = std::function<void(const Table&)>;

/// In the order of the text. Tables that are stacked with no title between them come apart.
void each_table(TokenSpan text, std::optional<Board> size, const VisitTable& visit);

}  // namespace knight::detail::pasted
