// Cuts a text into blocks, each a grid, a list or noise, and reads each by itself.
#pragma once

#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::pasted {

struct Blocks {
  /// The grids and the lists, in the order of the text. The path of a grid may be empty.
  std::vector<Reading> readings;
  std::size_t noise = 0;
};

/// Throws Unclear for text that is near a path and cannot be read as one.
[[nodiscard]] Blocks read_blocks(TokenSpan text, const Expected& expected);

}  // namespace knight::detail::pasted
