// The plan of a count: the sweeps up to the cut, and the work that the mirrors spare.
#pragma once

#include <cstddef>
#include <vector>

#include "count/cut.hpp"
#include "count/cycles.hpp"
#include "count/mirrors.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// A mirror or two in a row, which map the cut onto itself, and each side onto a side.
struct Symmetry {
  std::vector<std::size_t> image{};  // Of each place in the cut.
  bool swaps_sides = false;
};

struct Plan {
  /// Of the left side and of the right, or just one if a mirror swaps them.
  std::vector<Sweep> sweeps{};
  /// The slot of each vertex of the cut, in the first sweep for the left and the last for the
  /// right.
  std::vector<Slot> left_slots{};
  std::vector<Slot> right_slots{};
  std::vector<Symmetry> symmetries{};  // The first changes nothing.
  bool has_two_free_ends = false;
};

/// Throws std::length_error past a limit.
[[nodiscard]] Plan make_plan(const CycleProblem& problem, const Cut& cut,
                             const std::vector<Mirror>& mirrors);

}  // namespace knight::detail::counting
