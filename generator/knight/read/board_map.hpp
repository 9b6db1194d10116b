// A board drawn as text: a line a row, with `.` a square, `#` a hole and `S` the start.
#pragma once

#include <cstddef>
#include <string>

#include "board/puzzle.hpp"

namespace knight {

/// Throws Error, with the line, unless the file is such a map of up to `most_squares`.
[[nodiscard]] Puzzle read_map(const std::string& path, std::size_t most_squares);

}  // namespace knight
