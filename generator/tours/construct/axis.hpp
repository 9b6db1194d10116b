// How one side of a board is divided into a core and equal blocks, and shortened for the model.
#pragma once

#include "board/board.hpp"

namespace knight::detail {

struct Axis {
  int step = 0;    // The length of a block.
  int before = 0;  // Blocks before the core.
  int core = 0;    // The length of the core.
  int after = 0;   // Blocks after it.

  /// Divides `length` so that the core holds `start`. `across` is the board's other side.
  [[nodiscard]] static Axis divide(int length, int across, int start);

  /// The blocks between the one at the core and the one at the rim are alike. So the model drops
  /// whole periods of them, and on each side one period, next to the core's block, stands for all.
  static constexpr int period = run_reach;
  [[nodiscard]] Axis model() const;

  /// The line of `model()` that has the same moves.
  [[nodiscard]] int line_in_model(int line) const;

  /// The two periods cut a model into five zones, none longer than a period.
  [[nodiscard]] int zone_of(int line) const;

  [[nodiscard]] int core_begin() const { return before * step; }
  [[nodiscard]] int core_end() const { return core_begin() + core; }
  [[nodiscard]] int length() const { return core_end() + after * step; }

  /// How far `line` lies past the block that is next to the core, on either side. The first line
  /// past it has 0, and lines short of that are negative.
  [[nodiscard]] int distance_before(int line) const { return core_begin() - step - 1 - line; }
  [[nodiscard]] int distance_after(int line) const { return line - core_end() - step; }
};

}  // namespace knight::detail
