#include "solver/forcing.hpp"

#include <array>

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
      state.argument.add(Rule::assume, std::array{vertex, arc.to});
      state.argument.add(Rule::cut);
      decisions.ban({vertex, arc});
    } else {
      ++open_edges;
    }
  }
  if (open_edges > decisions.need(vertex)) {
    return true;
  }
  state.argument.add(Rule::count, std::array{vertex});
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
  while (!state.decisions.has_short_loop()) {
    if (affected.empty()) {
      return true;
    }
    const Vertex vertex = affected.take_newest();
    if (state.decisions.need(vertex) > 0 && !state.graph.is_hub(vertex)) {
      state.effort.spend(state.graph.arcs(vertex).size());
      if (!force_at(state, vertex)) {
        return false;
      }
    }
  }
  state.argument.add(Rule::cut);
  return false;
}

}  // namespace knight::detail::exact
