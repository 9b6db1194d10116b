// The `c` format: one tour as a C99 header for a microcontroller.
#pragma once

#include <string>

#include "board/puzzle.hpp"

namespace knight::detail {

/// The board has at most 65,536 squares. `own_name`, unless empty, begins the names that it
/// defines.
[[nodiscard]] std::string c_header(const Puzzle& puzzle, const Tour& tour,
                                   const std::string& own_name);

}  // namespace knight::detail
