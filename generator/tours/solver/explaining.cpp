#include "solver/explaining.hpp"

#include <cassert>
#include <cstdint>

namespace knight::detail::exact {
namespace {

Vertex other_end(Hop hop, Vertex end) { return hop.from == end ? hop.arc.to : hop.from; }

}  // namespace

std::span<const Fact> Explainer::reasons_for_step(std::size_t index) {
  const std::vector<Step>& steps = state_.argument.steps();
  const Step& step = steps[index];
  const bool is_last = index + 1 == steps.size();
  begin_ = History::moment_of(step.decisions_before);
  end_ = is_last ? begin_ : History::moment_of(steps[index + 1].decisions_before);
  reasons_.clear();
  inside_.clear();
  switch (step.rule) {
    case Rule::assume:
      break;
    case Rule::needs_all:
      explain_needs_all(step.vertex);
      break;
    case Rule::would_close_loop:
      explain_chain(step.hop.from);
      break;
    case Rule::count:
      explain_count(step.set);
      break;
    case Rule::cut:
      explain_cut(step.set, step.vertex);
      break;
    case Rule::clause:
      explain_clause(state_.clauses.all()[step.clause]);
      break;
  }
  return reasons_;
}

std::span<const Fact> Explainer::reasons_for_ban(Fact ban) {
  const bool is_from_full = history_.when_full(ban.hop.from) == ban.moment;
  reasons_.clear();
  for (const std::uint32_t place :
       state_.decisions.uses_at(is_from_full ? ban.hop.from : ban.hop.arc.to)) {
    note(history_.fact_at(place));
  }
  return reasons_;
}

/// The edges that the vertex had lost.
void Explainer::explain_needs_all(Vertex vertex) {
  state_.effort.spend(state_.graph.arcs(vertex).size());
  for (const Arc arc : state_.graph.arcs(vertex)) {
    const Fact fact = fact_of({vertex, arc});
    if (was_banned(fact)) {
      note(fact);
    }
  }
}

/// The used edges of the chain that ends at `from`.
void Explainer::explain_chain(Vertex from) {
  inside_.insert(from);
  for (std::size_t next = 0; next < inside_.size(); ++next) {
    const Vertex vertex = inside_.members()[next];
    state_.effort.spend(1);
    for (const std::uint32_t place : state_.decisions.uses_at(vertex)) {
      const Fact use = history_.fact_at(place);
      if (use.moment < begin_) {
        inside_.insert(other_end(use.hop, vertex));
        note(use);
      }
    }
  }
}

/// The banned edges round the piece.
void Explainer::explain_cut(std::span<const Vertex> removed, Vertex in_piece) {
  for (const Vertex vertex : removed) {
    inside_.insert(vertex);
  }
  inside_.insert(in_piece);
  for (std::size_t next = removed.size(); next < inside_.size(); ++next) {
    const Vertex from = inside_.members()[next];
    state_.effort.spend(state_.graph.arcs(from).size());
    for (const Arc arc : state_.graph.arcs(from)) {
      if (!state_.decisions.is_banned({from, arc})) {  // A cut is always the last step.
        inside_.insert(arc.to);
      }
    }
  }
  for (const Vertex from : inside_.members().subspan(removed.size())) {
    for (const Arc arc : state_.graph.arcs(from)) {
      if (!inside_.contains(arc.to)) {
        note(fact_of({from, arc}));
      }
    }
  }
}

/// Each member of the set needs two edges. A neighbour can give the set no more than
///   - its edges to the set that are not banned, or
///   - two, less the edges that it uses elsewhere.
/// The count added up the smaller bound of each neighbour. So for each, the reasons are either its
/// banned edges to the set or its used edges elsewhere.
void Explainer::explain_count(std::span<const Vertex> set) {
  beside_.clear();
  bans_.clear();
  for (const Vertex member : set) {
    inside_.insert(member);
    state_.effort.spend(state_.graph.arcs(member).size());
    for (const Arc arc : state_.graph.arcs(member)) {
      tally_edge({member, arc});
    }
  }
  for (const Vertex neighbour : beside_.members()) {
    choose_bound(neighbour);
  }
  for (const Fact ban : bans_) {
    if (suppliers_[ban.hop.arc.to].is_bound_by_bans) {
      note(ban);
    }
  }
}

void Explainer::tally_edge(Hop from_member) {
  const Vertex neighbour = from_member.arc.to;
  Supplier& supplier = suppliers_[neighbour];
  if (!beside_.contains(neighbour)) {
    beside_.insert(neighbour);
    supplier = {};
  }
  const Fact fact = fact_of(from_member);
  if (was_banned(fact)) {
    if (fact.moment != History::settled) {
      bans_.push_back(fact);
    }
    return;
  }
  ++supplier.edges_to_set;
  const bool is_decided_by_count = begin_ <= fact.moment && fact.moment < end_;
  if (is_decided_by_count && state_.decisions.is_used(from_member.arc)) {
    supplier.is_made_to_give = true;
  }
}

/// If that is the bound by its used edges, it notes them.
void Explainer::choose_bound(Vertex neighbour) {
  Supplier& supplier = suppliers_[neighbour];
  const std::size_t reasons_before = reasons_.size();
  int edges_to_spare = 2;
  for (const std::uint32_t place : state_.decisions.uses_at(neighbour)) {
    const Fact use = history_.fact_at(place);
    if (use.moment < begin_ && !inside_.contains(other_end(use.hop, neighbour))) {
      --edges_to_spare;
      note(use);
    }
  }
  if (supplier.edges_to_set != edges_to_spare) {
    supplier.is_bound_by_bans = supplier.edges_to_set < edges_to_spare;
  } else {
    // Either gives the same sum, but only the bans show which edges it must give. They also make
    // the more general clause, as many uses lead to the same bans. Settled uses cost nothing.
    const bool are_uses_settled = reasons_.size() == reasons_before;
    supplier.is_bound_by_bans = supplier.is_made_to_give || !are_uses_settled;
  }
  if (supplier.is_bound_by_bans) {
    reasons_.resize(reasons_before);
  }
}

/// Its conditions, but for the one that it made fail.
void Explainer::explain_clause(const Clause& clause) {
  state_.effort.spend(clause.size());
  for (const Condition condition : clause) {
    if (state_.decisions.holds(condition)) {
      note(fact_of(condition.hop));
    }
  }
}

/// Before the step in hand.
inline bool Explainer::was_banned(Fact fact) const {
  return fact.moment < begin_ && !state_.decisions.is_used(fact.hop.arc);
}

inline void Explainer::note(Fact reason) {
  assert(reason.moment != History::never);
  if (reason.moment != History::settled) {
    reasons_.push_back(reason);
  }
}

}  // namespace knight::detail::exact
