// How one side of a board is divided into a core and equal blocks, and shortened for the model: the
// small board whose tour is built, and then repeated. A line is a row or a column. From the core
// out to the rim, on one side:
//
//   the board   core | block | period | period | period | period | rest | block
//   the model   core | block | period |                            rest | block
#pragma once

#include "board/board.hpp"

namespace knight::detail {

struct Axis {
  int block_length = 0;
  int before = 0;  // Blocks before the core.
  int core = 0;    // The length of the core.
  int after = 0;   // Blocks after it.

  /// Divides `length` so that the core holds `start`. `across` is the board's other side.
  [[nodiscard]] static Axis divide(int length, int across, int start);

  /// The blocks between the one at the core and the one at the rim are alike, so one period of them
  /// stands for all. Its lines are a whole number of blocks, whichever length those have.
  static constexpr int period = run_reach;  // So a run within a zone is within its reach.
  static_assert(period % 3 == 0 && period % 4 == 0 && period % 6 == 0);
  [[nodiscard]] Axis model() const;

  /// The line of `model()` that has the same moves.
  [[nodiscard]] int line_in_model(int line) const;

  /// The two periods cut a model into five zones, none longer than a period.
  [[nodiscard]] int zone_of(int line) const;

  [[nodiscard]] int core_begin() const { return before * block_length; }
  [[nodiscard]] int core_end() const { return core_begin() + core; }
  [[nodiscard]] int length() const { return core_end() + after * block_length; }

  /// On either side, the first line past the block that is next to the core.
  [[nodiscard]] int first_line_before() const { return core_begin() - block_length - 1; }
  [[nodiscard]] int first_line_after() const { return core_end() + block_length; }

  /// How far `line` lies outwards from there. Lines nearer to the core are negative.
  [[nodiscard]] int distance_before(int line) const { return first_line_before() - line; }
  [[nodiscard]] int distance_after(int line) const { return line - first_line_after(); }
};

}  // namespace knight::detail
