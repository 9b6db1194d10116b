// A *meeting* is a pattern of the left side at the cut, and the one pattern of the right side that
// fits it: 2 less each of its entries.
#pragma once

#include <vector>

#include "count/pace.hpp"
#include "count/pattern.hpp"
#include "count/plan.hpp"
#include "count/reach.hpp"

namespace knight::detail::counting {

/// The left patterns of the meetings that both sides can reach. Of those that are images of each
/// other it gives one. Leaves in each sweep's trail only the patterns that lead to these.
[[nodiscard]] Patterns find_meetings(const Plan& plan, std::vector<Trail>& trails, Pace& pace);

[[nodiscard]] Pattern right_pattern(const Plan& plan, Pattern left);

/// For one of `find_meetings`: how many it stands for, with itself. They have equally many cycles.
[[nodiscard]] unsigned meetings_alike(const Plan& plan, Pattern left);

}  // namespace knight::detail::counting
