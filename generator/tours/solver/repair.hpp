// Making the guess a cover. Every vertex must hold two edges, which is bipartite b-matching:
// flipping alternating paths finds a cover, or a set that violates Hall's condition shows that
// there is none.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solver/alternating_search.hpp"
#include "solver/state.hpp"
#include "solver/two_sided_search.hpp"

namespace knight::detail::exact {

class Repairer {
 public:
  using Result = AlternatingSearch::Result;

  Repairer(State& state, AlternatingSearch& search) : state_(state), search_(search) {}

  /// If there is no cover, it argues from a set that needs more edges than its neighbours can
  /// give. No search visits much more than `limit` edges. Only the guess's changed vertices may
  /// have room.
  [[nodiscard]] Result repair(std::uint64_t limit);

 private:
  [[nodiscard]] bool repair_nearby(Vertex vertex);
  [[nodiscard]] Result repair_far_away(std::uint64_t limit);

  State& state_;
  AlternatingSearch& search_;
  std::optional<TwoSidedSearch> far_search_;  // Made when it is first called for.
  std::vector<Vertex> with_room_;             // Those that had no repair nearby.
};

}  // namespace knight::detail::exact
