// A board drawn as text: a line a row, with `.` a square, `#` a hole and `S` the start.
#pragma once

#include <knight/tours.hpp>
#include <string_view>

namespace knight::detail {

/// The work of `parse_map`.
[[nodiscard]] Puzzle read_map(std::string_view map);

}  // namespace knight::detail
