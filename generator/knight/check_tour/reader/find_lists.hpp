// Proposes the lists that a text may hold, and claims those that walk, the best first.
#pragma once

#include <functional>
#include <vector>

#include "check_tour/reader/list.hpp"

namespace knight::detail::reader {

/// Visits every list of free squares of this form: of each spelling as a whole, and label by label.
/// They overlap, and need not walk.
void each_listing(TokenSpan text, Form form, const Expected& expected,
                  const std::function<void(Listing)>& visit);

/// Whether one of its numbers only counts, as in "try 3: 41 squares".
[[nodiscard]] bool is_counter(const Listing& listing);

/// Adds the lists of this form that walk to `found`.
void find_lists(TokenSpan text, Form form, const Expected& expected, std::vector<Reading>& found);

}  // namespace knight::detail::reader
