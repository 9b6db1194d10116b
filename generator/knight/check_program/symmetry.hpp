// The eight ways to lay a board on the page.
#pragma once

#include <array>
#include <cstddef>
#include <string_view>

#include "board/board.hpp"

namespace knight::detail::check_program {

struct Symmetry {
  std::string_view name;  // Completes "the board is printed ...".
  bool transposes = false;
  bool flips_rows = false;  // This and the next apply after transposing.
  bool flips_columns = false;

  constexpr bool operator==(const Symmetry&) const = default;

  [[nodiscard]] constexpr Board printed(Board board) const {
    return transposes ? transposed(board) : board;
  }

  [[nodiscard]] constexpr Square printed(Board board, Square square) const {
    const Board page = printed(board);
    const Square at = transposes ? transposed(square) : square;
    return {flips_columns ? page.columns - 1 - at.column : at.column,
            flips_rows ? page.rows - 1 - at.row : at.row};
  }
};

/// The most common first.
inline constexpr std::array<Symmetry, 8> symmetries{{
    {"as it is"},
    {"transposed, with rows and columns swapped", true},
    {"upside down, with row 1 last", false, true},
    {"turned a quarter to the left", true, true},
    {"mirrored, with column A last", false, false, true},
    {"turned a quarter to the right", true, false, true},
    {"turned half round", false, true, true},
    {"mirrored in its other diagonal", true, true, true},
}};
/// So many of the first are often seen.
inline constexpr std::size_t common_symmetries = 3;

}  // namespace knight::detail::check_program
