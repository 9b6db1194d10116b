#include "solver/connectivity.hpp"

#include <algorithm>
#include <array>
#include <cassert>

namespace knight::detail::exact {

bool Connectivity::falls_apart() {
  assert(!state_.decisions.short_loop());
  const std::span<const Vertex> in_need = state_.decisions.in_need();
  if (in_need.empty()) {
    return false;
  }
  entered_at_.resize(state_.graph.size());
  for (const Vertex vertex : in_need) {
    entered_at_[vertex] = 0;
  }
  time_ = 0;
  stack_.clear();

  if (const std::optional<Cut> cut = find_cut(in_need.front())) {
    state_.argument.add({.rule = Rule::cut, .vertex = cut->cut_off}, std::array{cut->removed});
    return true;
  }
  if (time_ < in_need.size()) {
    state_.argument.add({.rule = Rule::cut, .vertex = in_need.front()});
    return true;
  }
  return false;
}

/// In the piece that holds `root`.
std::optional<Connectivity::Cut> Connectivity::find_cut(Vertex root) {
  enter(root);
  while (stack_.size() > 1 || !stack_.back().arcs.empty()) {
    Frame& top = stack_.back();
    if (top.arcs.empty()) {
      const Frame done = top;
      stack_.pop_back();
      Frame& parent = stack_.back();
      if (parent.vertex != root && done.earliest >= entered_at_[parent.vertex]) {
        return Cut{parent.vertex, done.vertex};
      }
      parent.earliest = std::min(parent.earliest, done.earliest);
      continue;
    }
    const Arc arc = top.arcs.front();
    top.arcs = top.arcs.subspan(1);
    // An edge that is not open stands for the vertex's chain, which leads back to it if it has
    // none.
    const Vertex next =
        state_.decisions.is_open(arc) ? arc.to : state_.decisions.far_end(top.vertex);
    if (entered_at_[next] != 0) {
      top.earliest = std::min(top.earliest, entered_at_[next]);
    } else if (top.vertex == root && time_ > 1) {
      return Cut{root, next};  // Nothing lies above the root, so it takes a second branch.
    } else {
      enter(next);
    }
  }
  return std::nullopt;
}

inline void Connectivity::enter(Vertex vertex) {
  ++time_;
  entered_at_[vertex] = time_;
  stack_.push_back({vertex, time_, state_.graph.arcs(vertex)});
  state_.effort.spend(stack_.back().arcs.size());
}

}  // namespace knight::detail::exact
