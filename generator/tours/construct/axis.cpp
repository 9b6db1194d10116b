#include "construct/axis.hpp"

#include <algorithm>

namespace knight::detail {

namespace {

struct Lengths {
  int block;
  int least_core;  // The shortest that has a tour from every start that the board has.
};

Lengths lengths_for(int across) {
  if (across == 3) {
    return {.block = 4, .least_core = 9};
  }
  if (across == 4) {
    return {.block = 3, .least_core = 6};
  }
  return {.block = 6, .least_core = 5};
}

/// How many of the blocks on one side of the core the model keeps: the one at the core, the one at
/// the rim, and of those between them, one period and what is left over.
int blocks_kept(int blocks, int step) {
  const int whole_periods = (blocks - 2) * step / Axis::period;
  const int periods_dropped = std::max(whole_periods - 1, 0);
  return blocks - periods_dropped * (Axis::period / step);
}

/// How many lines the model lacks between the core and a line that lies `distance` past the block
/// at the core: each whole period on the way, as far as any are dropped on that side.
int lines_skipped(int distance, int lines_dropped) {
  const int whole_periods = std::max(distance, 0) / Axis::period;
  return std::min(whole_periods * Axis::period, lines_dropped);
}

}  // namespace

Axis Axis::divide(int length, int across, int start) {
  const Lengths lengths = lengths_for(across);
  const int step = lengths.block;
  if (length < lengths.least_core) {
    return {step, 0, length, 0};
  }
  int core = lengths.least_core + (length - lengths.least_core) % step;
  const int before = std::min(start, length - core) / step;
  if (start >= before * step + core) {
    core += step;
  }
  return {step, before, core, (length - core) / step - before};
}

Axis Axis::model() const {
  return {step, blocks_kept(before, step), core, blocks_kept(after, step)};
}

int Axis::line_in_model(int line) const {
  const Axis small = model();
  const int with_cores_aligned = line - core_begin() + small.core_begin();
  return with_cores_aligned + lines_skipped(distance_before(line), (before - small.before) * step) -
         lines_skipped(distance_after(line), (after - small.after) * step);
}

int Axis::zone_of(int line) const {
  if (distance_before(line) >= 0) {
    return -1 - distance_before(line) / period;
  }
  if (distance_after(line) >= 0) {
    return 1 + distance_after(line) / period;
  }
  return 0;
}

}  // namespace knight::detail
