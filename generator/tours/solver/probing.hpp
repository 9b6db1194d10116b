// Probing: assuming one edge at a time, and banning it if that alone gives a contradiction.
//
// A long, narrow lane can often be crossed in two ways every few squares, all of which fail for the
// same reason. Branching tries every combination. Probing bans the ways at one end of the lane,
// which exposes the next, and so takes a number of steps in proportion to its length.
#pragma once

#include <cstdint>

#include "solver/deduction.hpp"
#include "solver/state.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

/// Probes the edges of the suspects, and adds those that it bans edges of. It stops when none can
/// be banned, or when it has spent `most_effort` since the last ban. Returns false if the bans
/// leave no tour. No assumption is open, before or after.
[[nodiscard]] bool probe(State& state, Deducer& deducer, VertexSet& suspects,
                         std::uint64_t most_effort);

}  // namespace knight::detail::exact
