#include "solver/forcing.hpp"

namespace knight::detail::exact {
namespace {

/// False on a contradiction.
bool force_at(State& state, Vertex vertex) {
  Decisions& decisions = state.decisions;
  int open_edges = 0;
  for (const Arc arc : state.graph.arcs(vertex)) {
    if (!decisions.is_open(arc)) {
      continue;
    }
    const bool closes_short_loop = arc.to == decisions.far_end(vertex) && decisions.missing() > 1;
    if (closes_short_loop) {
      state.argument.add({.rule = Rule::would_close_loop, .hop = {vertex, arc}});
      decisions.ban({vertex, arc});
    } else {
      ++open_edges;
    }
  }
  if (open_edges > decisions.need(vertex)) {
    return true;
  }
  state.argument.add({.rule = Rule::needs_all, .vertex = vertex});
  if (open_edges < decisions.need(vertex)) {
    return false;
  }
  for (const Arc arc : state.graph.arcs(vertex)) {
    if (decisions.is_open(arc)) {
      decisions.use({vertex, arc});
    }
  }
  return true;
}

}  // namespace

bool force(State& state) {
  VertexSet& affected = state.decisions.affected();
  while (!state.decisions.short_loop()) {
    if (affected.empty()) {
      if (!state.clauses.propagate()) {
        return false;
      }
      if (affected.empty()) {
        return true;
      }
      continue;
    }
    const Vertex vertex = affected.take_newest();
    if (state.decisions.need(vertex) > 0 && !state.graph.is_hub(vertex)) {
      state.effort.spend(state.graph.arcs(vertex).size());
      if (!force_at(state, vertex)) {
        return false;
      }
    }
  }
  state.argument.add({.rule = Rule::cut, .vertex = *state.decisions.short_loop()});
  return false;
}

}  // namespace knight::detail::exact
