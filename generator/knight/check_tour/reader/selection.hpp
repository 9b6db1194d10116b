// Decides which of the paths in a text are judged.
#pragma once

#include <vector>

#include "check_tour/reader/reader.hpp"

namespace knight::detail::reader {

/// Drops what only leads up to a result, or tells it again. No path may be left. Throws Unclear.
[[nodiscard]] Output select_paths(std::vector<Reading> readings, const Expected& expected);

}  // namespace knight::detail::reader
