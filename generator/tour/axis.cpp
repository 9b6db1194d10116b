#include "tour/axis.hpp"

#include <algorithm>
#include <numeric>

namespace knight {

Axis Axis::divide(int length, int across, int start) {
  // The block's length, and the shortest core that has a tour from every start that the board has.
  int step = 6;
  int least_core = 5;
  if (across == 3) {
    step = 4;
    least_core = 9;
  } else if (across == 4) {
    step = 3;
    least_core = 6;
  }
  if (length < least_core) {
    return {step, 0, length, 0};
  }
  int core = least_core + (length - least_core) % step;
  const int before = std::min(start, length - core) / step;
  if (start >= before * step + core) {
    core += step;
  }
  return {step, before, core, (length - core) / step - before};
}

Axis Axis::model() const { return {step, std::min(before, 3), core, std::min(after, 3)}; }

std::vector<std::uint8_t> Axis::lines_in_model() const {
  const Axis small = model();
  std::vector<std::uint8_t> lines(static_cast<std::size_t>(length()));
  std::uint8_t* out = lines.data();
  std::uint8_t next = 0;
  const auto repeat = [&](int count, int times) {
    std::iota(out, out + count, next);
    // Copying all that is there so far, again and again, fills a long stretch in a few copies.
    const int total = count * times;
    for (int filled = count; filled < total; filled *= 2) {
      std::copy_n(out, std::min(filled, total - filled), out + filled);
    }
    out += total;
    next = static_cast<std::uint8_t>(next + count);
  };
  const auto add_side = [&](int blocks, int model_blocks) {
    for (int block = 0; block < model_blocks; ++block) {
      repeat(step, block == 1 ? 1 + blocks - model_blocks : 1);
    }
  };
  add_side(before, small.before);
  repeat(core, 1);
  add_side(after, small.after);
  return lines;
}

}  // namespace knight
