// Finds the grids in a text by their shape, and reads the last.
#pragma once

#include "pasted/tokens.hpp"

namespace knight::pasted {

/// One grid or several of one size, as when a program prints the board after every move.
struct Grids {
  std::vector<TokenSpan> rows;       // Of them all.
  std::vector<std::size_t> columns;  // The places in a row that are no frame and no label.
  std::size_t height = 0;
  bool is_framed = false;  // Its fillers are no cells.
  bool row_1_last = false;

  [[nodiscard]] std::size_t count() const { return rows.size() / height; }
  [[nodiscard]] std::span<const TokenSpan> rows_of(std::size_t grid) const {
    return std::span(rows).subspan(grid * height, height);
  }
  [[nodiscard]] std::span<const TokenSpan> last() const { return rows_of(count() - 1); }
};

/// Nothing if the numbers are more like coordinates.
[[nodiscard]] std::optional<Grids> find_grids(TokenSpan text, std::optional<Board> size);

/// Whether the cells count by one from 0 or 1, or down to it. In a tour, neighbours never do.
[[nodiscard]] bool are_labels(TokenSpan cells);

/// The path is empty if the last grid is.
[[nodiscard]] Reading as_grid(const Grids& grids, const Expected& expected);

}  // namespace knight::pasted
