// Builds a tour of a small model board: a searched core, with blocks spliced in all round.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "board/board.hpp"
#include "construct/axis.hpp"

namespace knight::detail {

/// A tour as the moves that each square uses: bit i stands for knight_moves[i].
class MoveMap {
 public:
  /// Holds any model: a core and its two blocks, of up to 24 lines, and four periods.
  static constexpr Board extent{24 + 4 * Axis::period, 24 + 4 * Axis::period};

  [[nodiscard]] std::uint8_t at(Square square) const { return moves_[index_of(extent, square)]; }
  [[nodiscard]] bool joins(Square a, Square b) const;
  /// Adds the move between two squares, or removes it if it is there.
  void toggle(Square a, Square b);
  void add_path(const Tour& path);

 private:
  std::array<std::uint8_t, area(extent)> moves_{};
};

/// A tour of the board with these axes: from a square of the core, counted from the core's corner,
/// or closed if there is no `start`. It must exist.
[[nodiscard]] MoveMap build_model(Axis rows, Axis columns, std::optional<Square> start);

}  // namespace knight::detail
