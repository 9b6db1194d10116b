// Squares as people type them: C4 in either case, or row and column from 1 as 4,3 or (4, 3).
#pragma once

#include <knight/tours.hpp>
#include <string_view>

namespace knight::detail {

/// The work of `parse_squares`.
[[nodiscard]] Tour read_squares(std::string_view text);

}  // namespace knight::detail
