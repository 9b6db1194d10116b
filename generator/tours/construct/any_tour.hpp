// A tour of any board from any start, with no memory per square. See
// docs/internals/construction.md.
#pragma once

#include "board/board.hpp"

namespace knight::detail {

/// Gives `visit` the tour in order. It must exist: see reasons/obstacle.hpp.
void walk_any_tour(Board board, Square start, bool closed, const VisitRun& visit);

}  // namespace knight::detail
