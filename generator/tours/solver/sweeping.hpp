// Sweeping: branching along a lane from one end to the other, refuting each remainder only once.
//
// Some lanes can be crossed in many ways, all of which fail for a reason that no single edge shows.
// But all that matters of the decided part is how it leaves the next few vertices. So there are few
// remainders at each place, and the number of assumptions is in proportion to the lane's length.
#pragma once

#include <cstdint>
#include <span>

#include "solver/deduction.hpp"
#include "solver/state.hpp"

namespace knight::detail::exact {

/// Sweeps the rectangle round the suspects. With `tour`, that is the committed guess. It is
/// `undecided` if the rectangle is wide, or it gets through it, or has spent `most_effort`. No
/// assumption is open, before or after. It is not for proving: no rule of a proof says "as before".
[[nodiscard]] Verdict sweep(State& state, Deducer& deducer, std::span<const Vertex> suspects,
                            std::uint64_t most_effort);

}  // namespace knight::detail::exact
