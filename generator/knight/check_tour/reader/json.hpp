// Reads the objects of `--format json`, which say what their board is.
#pragma once

#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::reader {

/// Claims each object, in any layout and order of fields, and adds its path to `found`.
void find_json(TokenSpan text, const Expected& expected, std::vector<Reading>& found);

}  // namespace knight::detail::reader
