// What every technique works on. One state serves a whole run. docs/internals/solver.md has the
// glossary.
#pragma once

#include <cstddef>

#include "solver/argument.hpp"
#include "solver/clauses.hpp"
#include "solver/decisions.hpp"
#include "solver/effort.hpp"
#include "solver/graph.hpp"
#include "solver/guess.hpp"
#include "solver/mode.hpp"

namespace knight::detail::exact {

struct State {
  const Graph& graph;
  Mode mode;
  Effort effort;
  Decisions decisions{graph};
  Argument argument{mode, decisions};
  Clauses clauses{graph, decisions, argument, effort};
  Guess guess{graph.size()};
  /// In squares, without the one that is being tested.
  std::size_t path_length = 0;
};

/// Open, and not in the guess. The hop is from a vertex in need.
[[nodiscard]] inline bool is_spare(const State& state, Hop hop) {
  return state.decisions.is_open(hop.arc) && !state.guess.holds(hop);
}

}  // namespace knight::detail::exact
