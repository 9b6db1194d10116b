#include "solver/two_sided_search.hpp"

#include <algorithm>

namespace knight::detail::exact {

TwoSidedSearch::TwoSidedSearch(State& state)
    : state_(state),
      seen_(state.graph.size()),
      nodes_(state.graph.size()),
      finished_roots_(state.graph.size()) {}

TwoSidedSearch::Result TwoSidedSearch::flip_paths(std::span<const Vertex> roots,
                                                  std::uint64_t limit) {
  plant(roots);
  while (forests_[0].cost + forests_[1].cost <= limit) {
    growing_ = cost_after_growing(forests_[0]) <= cost_after_growing(forests_[1]) ? 0 : 1;
    Forest& forest = forests_[growing_];
    if (forest.grown == forest.reached.size()) {
      return finished_roots_.empty() ? Result::none : Result::found;
    }
    const Vertex from = forest.reached[forest.grown];
    ++forest.grown;
    if (!is_finished(from)) {
      grow_from(from);
    }
  }
  return Result::gave_up;
}

void TwoSidedSearch::plant(std::span<const Vertex> roots) {
  seen_.clear();
  finished_roots_.clear();
  for (Forest& forest : forests_) {
    forest.reached.clear();
    forest.grown = 0;
    forest.cost = 0;
  }
  for (const Vertex root : roots) {
    forests_[state_.graph.on_first_side(root) ? 0 : 1].reached.push_back(root);
    seen_.insert(root);
    nodes_[root].root = root;
  }
}

inline std::uint64_t TwoSidedSearch::cost_after_growing(const Forest& forest) const {
  if (forest.reached.empty()) {  // A side with no root shows nothing, so it never gets a turn.
    return Effort::unlimited;
  }
  if (forest.grown == forest.reached.size()) {  // Its turn ends the search.
    return 0;
  }
  return forest.cost + state_.graph.arcs(forest.reached[forest.grown]).size();
}

/// Follows each spare edge, and then the held edges beyond it. A tree that grows a little after it
/// is finished does no harm, since it flips no second path.
void TwoSidedSearch::grow_from(Vertex from) {
  Forest& forest = forests_[growing_];
  const std::span<const Arc> arcs = state_.graph.arcs(from);
  forest.cost += arcs.size();
  state_.effort.spend(arcs.size());
  for (const Arc spare : arcs) {
    if (!is_spare(state_, {from, spare})) {
      continue;
    }
    if (seen_.contains(spare.to)) {
      flip_if_trees_meet({from, spare});
      continue;
    }
    visit({from, spare});
    for (const Arc held : state_.guess.held(spare.to)) {
      if (state_.decisions.is_used(held)) {
        continue;
      }
      if (seen_.contains(held.to)) {
        flip_if_trees_meet({spare.to, held});
      } else {
        visit({spare.to, held});
        forest.reached.push_back(held.to);
      }
      if (is_finished(from)) {
        return;
      }
    }
  }
}

inline bool TwoSidedSearch::is_finished(Vertex vertex) const {
  return finished_roots_.contains(nodes_[vertex].root);
}

inline void TwoSidedSearch::visit(Hop hop) {
  seen_.insert(hop.arc.to);
  nodes_[hop.arc.to] = {hop, nodes_[hop.from].root};
}

inline void TwoSidedSearch::flip_if_trees_meet(Hop hop) {
  const Vertex near_root = nodes_[hop.from].root;
  const Vertex far_root = nodes_[hop.arc.to].root;
  if (state_.graph.on_first_side(near_root) == state_.graph.on_first_side(far_root) ||
      is_finished(hop.from) || is_finished(hop.arc.to)) {
    return;
  }
  path_.clear();
  trace_back(hop.from);
  std::ranges::reverse(path_);
  path_.push_back(hop);
  trace_back(hop.arc.to);
  state_.guess.flip(path_);
  finished_roots_.insert(near_root);
  finished_roots_.insert(far_root);
}

void TwoSidedSearch::trace_back(Vertex from) {
  for (Vertex at = from; at != nodes_[at].root; at = nodes_[at].came_by.from) {
    path_.push_back(nodes_[at].came_by);
  }
}

}  // namespace knight::detail::exact
