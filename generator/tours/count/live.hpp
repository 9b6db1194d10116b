// The *live* patterns: those that a side can reach, and from which every vertex can still get its
// two edges.
#pragma once

#include "count/pace.hpp"
#include "count/pattern.hpp"
#include "count/reach.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// What the side's share of the moves within the cut can make of `patterns`.
[[nodiscard]] Patterns with_cut_moves(const Sweep& sweep, Patterns patterns, Pace& pace);

/// Keeps only the patterns that lead to one of `at_the_cut`.
void keep_live(Trail& trail, const Sweep& sweep, Patterns at_the_cut, Pace& pace);

}  // namespace knight::detail::counting
