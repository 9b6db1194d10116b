#include "solver/alternating_search.hpp"

namespace knight::detail::exact {

inline void AlternatingSearch::visit(Hop hop) {
  seen_.insert(hop.arc.to);
  came_by_[hop.arc.to] = hop;
}

inline void AlternatingSearch::follow_held_edges(Vertex from) {
  for (const Arc held : state_.guess.held(from)) {
    if (!seen_.contains(held.to) && !state_.decisions.is_used(held)) {
      visit({from, held});
      reached_.push_back(held.to);
    }
  }
}

void AlternatingSearch::trace_back(Vertex goal, Vertex root) {
  found_.clear();
  for (Vertex at = goal; at != root; at = came_by_[at].from) {
    found_.push_back(came_by_[at]);
  }
}

template <typename IsGoal>
AlternatingSearch::Result AlternatingSearch::find(Vertex root, std::span<const Arc> first_arcs,
                                                  std::size_t limit, IsGoal is_goal) {
  seen_.clear();
  seen_.insert(root);
  reached_.assign(1, root);
  Result result = Result::none;
  for (std::size_t next = 0; next < reached_.size(); ++next) {
    const Vertex from = reached_[next];
    const std::span<const Arc> arcs = next == 0 ? first_arcs : state_.graph.arcs(from);
    if (arcs.size() > limit) {  // A hub is passed over, and the vertices after it are still tried.
      result = Result::gave_up;
      continue;
    }
    limit -= arcs.size();
    state_.effort.spend(arcs.size());
    for (const Arc arc : arcs) {
      if (seen_.contains(arc.to) || !is_spare(state_, {from, arc})) {
        continue;
      }
      visit({from, arc});
      if (is_goal(arc.to)) {
        trace_back(arc.to, root);
        return Result::found;
      }
      follow_held_edges(arc.to);
    }
  }
  return result;
}

AlternatingSearch::Result AlternatingSearch::find_path(Vertex root, std::size_t limit) {
  const auto has_room = [this](Vertex vertex) { return state_.guess.has_room(vertex); };
  return find(root, state_.graph.arcs(root), limit, has_room);
}

AlternatingSearch::Result AlternatingSearch::find_cycle(Hop spare, std::size_t limit) {
  // The cycle comes back to its root by one of the root's two held edges.
  const std::span<const Arc> held = state_.guess.held(spare.from);
  const auto held_towards = [held](Vertex vertex) { return held[held[0].to == vertex ? 0 : 1]; };
  const auto leads_back = [&](Vertex vertex) {
    const Arc closing = held_towards(vertex);
    return closing.to == vertex && !state_.decisions.is_used(closing);
  };
  const Result result = find(spare.from, {&spare.arc, 1}, limit, leads_back);
  if (result == Result::found) {
    const Vertex goal = found_.front().arc.to;
    found_.push_back({spare.from, held_towards(goal)});
  }
  return result;
}

}  // namespace knight::detail::exact
