// What a decision forces beside it: a vertex that needs all its open edges uses them, the two
// ends of a chain may not be joined before the tour is complete, and no clause may be met whole.
#pragma once

#include "solver/state.hpp"

namespace knight::detail::exact {

/// Follows up the affected vertices until nothing more is forced. False on a contradiction.
[[nodiscard]] bool force(State& state);

}  // namespace knight::detail::exact
