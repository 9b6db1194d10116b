#include "solver/strong_components.hpp"

#include <algorithm>
#include <cassert>
#include <cstddef>

namespace knight::detail::exact {
namespace {

/// The residual graph leaves the first side by spare edges, and the second by held, open ones.
bool is_residual(const State& state, Hop hop) {
  if (!state.decisions.is_open(hop.arc)) {
    return false;
  }
  const bool is_held = state.guess.holds(hop);
  return state.graph.on_first_side(hop.from) ? !is_held : is_held;
}

}  // namespace

void StrongComponents::decide_edges_between() {
  find_components();
  std::span<const Vertex> rest = finished_;
  while (!rest.empty()) {
    const Vertex component = nodes_[rest.front()].component;
    std::size_t size = 1;
    while (size < rest.size() && nodes_[rest[size]].component == component) {
      ++size;
    }
    // The edges of the last were all decided from their other ends, and it is often the largest.
    if (size < rest.size()) {
      cut_off(rest.first(size));
    }
    rest = rest.subspan(size);
  }
}

void StrongComponents::find_components() {
  nodes_.resize(state_.graph.size());
  for (const Vertex vertex : state_.decisions.in_need()) {
    nodes_[vertex] = {};
  }
  time_ = 0;
  finished_.clear();
  for (const Vertex vertex : state_.decisions.in_need()) {
    if (nodes_[vertex].entered_at == 0) {
      explore(vertex);
    }
  }
}

void StrongComponents::explore(Vertex root) {
  enter(root);
  while (!stack_.empty()) {
    Frame& top = stack_.back();
    if (top.arcs.empty()) {
      leave();
      continue;
    }
    const Hop hop{top.vertex, top.arcs.front()};
    top.arcs = top.arcs.subspan(1);
    const Node next = nodes_[hop.arc.to];
    if (next.component != 0 || !is_residual(state_, hop)) {
      continue;
    }
    if (next.entered_at == 0) {
      enter(hop.arc.to);
    } else {
      top.earliest = std::min(top.earliest, next.entered_at);
    }
  }
}

inline void StrongComponents::enter(Vertex vertex) {
  assert(!state_.guess.has_room(vertex));
  ++time_;
  nodes_[vertex].entered_at = time_;
  unfinished_.push_back(vertex);
  const std::span<const Arc> arcs =
      state_.graph.on_first_side(vertex) ? state_.graph.arcs(vertex) : state_.guess.held(vertex);
  stack_.push_back({vertex, time_, arcs});
  state_.effort.spend(arcs.size());
}

inline void StrongComponents::leave() {
  const Frame done = stack_.back();
  stack_.pop_back();
  if (done.earliest != nodes_[done.vertex].entered_at) {
    stack_.back().earliest = std::min(stack_.back().earliest, done.earliest);
    return;
  }
  // It leads back to nothing earlier, so it and the unfinished vertices after it are a component.
  while (nodes_[done.vertex].component == 0) {
    nodes_[unfinished_.back()].component = done.earliest;
    finished_.push_back(unfinished_.back());
    unfinished_.pop_back();
  }
}

/// Once the earlier components are cut off, no edge leads out of this one: its first-side vertices
/// take exactly what their neighbours can give. The checker's count then decides the same edges.
void StrongComponents::cut_off(std::span<const Vertex> component) {
  Decisions& decisions = state_.decisions;
  first_side_.clear();
  border_.clear();
  for (const Vertex vertex : component) {
    if (state_.graph.on_first_side(vertex)) {
      first_side_.push_back(vertex);
    }
    for (const Arc arc : state_.graph.arcs(vertex)) {
      const Hop hop{vertex, arc};
      if (nodes_[arc.to].component != nodes_[vertex].component && decisions.is_open(hop)) {
        border_.push_back(hop);
      }
    }
  }
  if (border_.empty()) {
    return;
  }
  state_.argument.add({.rule = Rule::count}, first_side_);
  for (const Hop hop : border_) {
    if (state_.guess.holds(hop)) {
      decisions.use(hop);
    } else if (decisions.is_open(hop)) {
      decisions.ban(hop);
    }
  }
}

}  // namespace knight::detail::exact
