// What a row of squares looks like as a knight's path, before any board is known.
#pragma once

#include <algorithm>
#include <span>

#include "board/board.hpp"

namespace knight::pasted {

/// How many steps of `path` are not a knight's.
[[nodiscard]] inline std::size_t count_jumps(std::span<const Square> path) {
  std::size_t jumps = 0;
  for (std::size_t place = 1; place < path.size(); ++place) {
    jumps += is_move(path[place - 1], path[place]) ? 0U : 1U;
  }
  return jumps;
}

[[nodiscard]] inline Board bounds_of(std::span<const Square> path) {
  const auto [left, right] = std::ranges::minmax(path, {}, &Square::column);
  const auto [top, bottom] = std::ranges::minmax(path, {}, &Square::row);
  return {bottom.row - top.row + 1, right.column - left.column + 1};
}

/// Whether the steps are a knight's, and as many as a tour of their rectangle has.
[[nodiscard]] inline bool seems_complete(std::span<const Square> path) {
  return area(bounds_of(path)) == path.size() && count_jumps(path) == 0;
}

/// Whether the steps are the same, if need be with the board turned over or round.
[[nodiscard]] inline bool same_steps(std::span<const Square> a, std::span<const Square> b) {
  for (int symmetry = 0; symmetry < 8; ++symmetry) {
    const auto turn = [symmetry](Square square) {
      const auto [column, row] = symmetry < 4 ? square : transposed(square);
      return Square{symmetry % 2 == 0 ? column : -column, symmetry % 4 < 2 ? row : -row};
    };
    const auto same = [&](Square x, Square y) { return x - a[0] == turn(y) - turn(b[0]); };
    if (std::ranges::equal(a, b, same)) {
      return true;
    }
  }
  return false;
}

}  // namespace knight::pasted
