// Reads the path in a grid of move numbers.
#pragma once

#include "check_tour/reader/tables.hpp"

namespace knight::detail::reader {

/// `knight` is the mark that an earlier grid had for the knight, and learns from this one. The path
/// is empty if no square has been visited.
[[nodiscard]] Reading read_grid(const Table& table, const Expected& expected, TextId& knight);

}  // namespace knight::detail::reader
