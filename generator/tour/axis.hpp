// How one side of a board is divided into a core and equal blocks, and shortened for the model.
#pragma once

#include <cstdint>
#include <vector>

namespace knight {

struct Axis {
  int step = 0;    // The length of a block.
  int before = 0;  // Blocks before the core.
  int core = 0;    // The length of the core.
  int after = 0;   // Blocks after it.

  /// Divides `length` so that the core holds `start`. `across` is the board's other side.
  [[nodiscard]] static Axis divide(int length, int across, int start);

  /// The same axis with at most three blocks a side: the one at the core, the one at the rim, and
  /// one that stands for all those between, which are alike.
  [[nodiscard]] Axis model() const;

  /// For each line of this axis, the line of `model()` that has the same moves.
  [[nodiscard]] std::vector<std::uint8_t> lines_in_model() const;

  [[nodiscard]] int core_begin() const { return before * step; }
  [[nodiscard]] int core_end() const { return core_begin() + core; }
  [[nodiscard]] int length() const { return core_end() + after * step; }
};

}  // namespace knight
