// When each edge was decided, and by which step. It looks only at what was decided under
// assumptions: the rest is *settled*, and no clause need mention it.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "solver/deduction.hpp"
#include "solver/sparse_table.hpp"
#include "solver/state.hpp"

namespace knight::detail::exact {

/// Each decision on the trail takes two moments: its own, and then one for the bans at the
/// vertices that it makes full. All that is settled has the moment 0.
using Moment = std::uint32_t;

/// A decided edge.
struct Fact {
  Hop hop;
  Moment moment = 0;
};

class History {
 public:
  static constexpr Moment settled = 0;
  static constexpr Moment never = UINT32_MAX;

  /// Of the decision at this place on the trail.
  [[nodiscard]] static Moment moment_of(std::size_t place) {
    return static_cast<Moment>(2 * place + 1);
  }
  [[nodiscard]] static std::size_t place_of(Moment moment) { return (moment - 1) / 2; }
  [[nodiscard]] static bool is_ban_at_full_vertex(Fact fact) { return fact.moment % 2 == 0; }

  History(const State& state, const Deducer& deducer)
      : state_(state), deducer_(deducer), places_(state.graph.edge_count()) {}

  /// Takes in the new decisions. The questions below need this, and an open assumption.
  void catch_up();
  /// Call it when the trail is cut back to so many decisions.
  void undo_to(std::size_t decisions) { taken_in_ = std::min(taken_in_, decisions); }

  /// When the edge was used or banned.
  [[nodiscard]] Moment when(Hop hop);
  /// The decision at this place on the trail.
  [[nodiscard]] Fact fact_at(std::size_t place) const;
  /// When the vertex came to ban its other edges.
  [[nodiscard]] Moment when_full(Vertex vertex) const;
  /// How many assumptions were open, once the fact was decided.
  [[nodiscard]] std::size_t level_of(Fact fact) const;
  /// Which step of the argument decided a fact that is on the trail and not settled.
  [[nodiscard]] std::size_t step_of(Fact fact) const;

 private:
  const State& state_;
  const Deducer& deducer_;
  SparseTable<std::uint32_t> places_;  // On the trail, by edge. An undone one is left as it was.
  std::size_t settled_decisions_ = 0;
  std::size_t taken_in_ = 0;  // How many of the decisions.
};

}  // namespace knight::detail::exact
