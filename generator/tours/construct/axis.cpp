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
int blocks_kept(int blocks, int block_length) {
  const int whole_periods = (blocks - 2) * block_length / Axis::period;
  const int periods_dropped = std::max(whole_periods - 1, 0);
  return blocks - periods_dropped * (Axis::period / block_length);
}

/// Where the model has a line that lies `distance` past the block at the core. Each whole period on
/// the way is left out, until all the `lines_dropped` on that side are.
int distance_in_model(int distance, int lines_dropped) {
  const int lines_in_whole_periods = distance / Axis::period * Axis::period;
  return distance - std::min(lines_in_whole_periods, lines_dropped);
}

}  // namespace

Axis Axis::divide(int length, int across, int start) {
  const Lengths lengths = lengths_for(across);
  const int block_length = lengths.block;
  if (length < lengths.least_core) {
    return {block_length, 0, length, 0};
  }
  int core = lengths.least_core + (length - lengths.least_core) % block_length;
  const int before = std::min(start, length - core) / block_length;
  if (start >= before * block_length + core) {
    core += block_length;
  }
  return {block_length, before, core, (length - core) / block_length - before};
}

Axis Axis::model() const {
  return {block_length, blocks_kept(before, block_length), core, blocks_kept(after, block_length)};
}

int Axis::line_in_model(int line) const {
  const Axis shortened = model();
  if (const int distance = distance_before(line); distance >= 0) {
    const int lines_dropped = (before - shortened.before) * block_length;
    return shortened.first_line_before() - distance_in_model(distance, lines_dropped);
  }
  if (const int distance = distance_after(line); distance >= 0) {
    const int lines_dropped = (after - shortened.after) * block_length;
    return shortened.first_line_after() + distance_in_model(distance, lines_dropped);
  }
  // The model has the core, and the block on each side of it, as they are.
  return shortened.core_begin() + (line - core_begin());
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
