// Chooses the paths to judge: every full one and the last, each once.
#pragma once

#include <vector>

#include "check_tour/reader/pasted.hpp"

namespace knight::detail::pasted {

/// Also gives each path the holes that are expected. There may be none left. Throws Unclear.
[[nodiscard]] Output select_paths(std::vector<Reading> readings, const Expected& expected);

}  // namespace knight::detail::pasted
