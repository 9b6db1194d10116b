// Builds a tour of a small model board: a searched core, with blocks spliced in all round.
#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "board/board.hpp"
#include "tour/axis.hpp"

namespace knight {

/// A tour as the moves that each square uses: bit i stands for knight_moves[i].
class MoveMap {
 public:
  /// Holds any model: a core of up to 12 and six blocks of up to 6.
  static constexpr std::size_t max_side = 64;

  [[nodiscard]] std::uint8_t at(std::size_t row, std::size_t column) const {
    return moves_[row][column];
  }
  [[nodiscard]] bool joins(Square a, Square b) const;
  /// Adds the move between two squares, or removes it if it is there.
  void toggle(Square a, Square b);
  void add_path(const Tour& path);

 private:
  std::array<std::array<std::uint8_t, max_side>, max_side> moves_{};
};

/// A tour of the board with these axes: from a square of the core, counted from the core's corner,
/// or closed if there is no `start`. It must exist.
[[nodiscard]] MoveMap build_model(Axis rows, Axis columns, std::optional<Square> start);

}  // namespace knight
