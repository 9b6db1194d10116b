// What no reading has claimed. A fault must not turn a path into noise.
#pragma once

#include <optional>
#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::reader {

/// For a text in which nothing walks: the longest list that is still meant as a path, however short
/// or wrong it is.
[[nodiscard]] std::optional<Reading> read_plainly(TokenSpan text, const Expected& expected);

/// Throws Unclear if free tokens are near a list, or near a grid.
void refuse_broken_lists(TokenSpan text, const std::vector<Reading>& found,
                         const Expected& expected);
void refuse_broken_grids(TokenSpan text, const std::vector<Reading>& found);

}  // namespace knight::detail::reader
