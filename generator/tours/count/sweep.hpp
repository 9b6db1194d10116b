// The sweep: an order in which to settle the vertices. To *settle* a vertex is to give it the edges
// that it still lacks, from those to later vertices. The *frontier* is the vertices that are not
// settled but are next to one that is. Each has a *slot*, which is used again once it is settled.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "count/cycles.hpp"

namespace knight::detail::counting {

using Slot = unsigned;

/// A vertex of the frontier, as a step finds it.
struct Member {
  Slot slot = 0;
  /// The edges that it must get from the sweep: 2, or 1 if it has the given edge.
  unsigned need = 2;
  /// The most of those that earlier steps can have given it.
  unsigned most_so_far = 0;
};

struct Step {
  Member settled;
  std::vector<Member> later_neighbours{};
  /// If every vertex has now been in the frontier: those that stay in it after this step. Until
  /// then, no cycle can be complete.
  std::optional<std::vector<Member>> all_that_remain{};
};

struct Sweep {
  std::vector<Step> steps{};
  /// The ends of the given edge are in the frontier from the outset.
  std::optional<std::array<Slot, 2>> given_edge{};
};

/// The cheapest of the sweeps along rows, columns and diagonals. Throws std::length_error if all
/// are past a limit.
[[nodiscard]] Sweep plan_sweep(const CycleProblem& problem,
                               const std::function<void()>& on_progress);

}  // namespace knight::detail::counting
