// The *reasons* of a decision or a contradiction: earlier facts that are enough for its step to
// apply. They are worked out only when a contradiction needs them.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solver/history.hpp"
#include "solver/sparse_table.hpp"
#include "solver/state.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

/// Settled facts are left out of all reasons. Each call spoils the span of the last.
class Explainer {
 public:
  Explainer(State& state, History& history) : state_(state), history_(history) {}

  /// For all that this step of the argument decides, or for its contradiction.
  [[nodiscard]] std::span<const Fact> reasons_for_step(std::size_t index);
  /// For a ban at a full vertex: the two edges that it uses.
  [[nodiscard]] std::span<const Fact> reasons_for_ban(Fact ban);

 private:
  /// What a vertex beside the set of a count can give it.
  struct Supplier {
    int edges_to_set = 0;          // Those that are not banned.
    bool is_made_to_give = false;  // The count uses its edges to the set.
    bool is_bound_by_bans = false;
  };

  void explain_needs_all(Vertex vertex);
  void explain_chain(Vertex from);
  void explain_cut(std::span<const Vertex> removed, Vertex in_piece);
  void explain_count(std::span<const Vertex> set);
  void tally_edge(Hop from_member);
  void choose_bound(Vertex neighbour);
  void explain_clause(const Clause& clause);

  [[nodiscard]] bool was_banned(Fact fact) const;
  [[nodiscard]] Fact fact_of(Hop hop) { return {hop, history_.when(hop)}; }
  void note(Fact reason);

  State& state_;
  History& history_;
  // The step in hand knew of the moments before `begin_`, and took those from there up to `end_`.
  Moment begin_ = 0;
  Moment end_ = 0;
  std::vector<Fact> reasons_;
  VertexSet inside_{state_.graph.size()};  // The chain, the piece or the set.
  SparseTable<Supplier> suppliers_{state_.graph.size()};
  VertexSet beside_{state_.graph.size()};  // The suppliers of the count in hand.
  std::vector<Fact> bans_;                 // Between its set and them, seen from the set.
};

}  // namespace knight::detail::exact
