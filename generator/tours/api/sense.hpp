// The contract of the library's calls. The code below them relies on it, and checks nothing.
#pragma once

#include <cstdint>
#include <knight/tours.hpp>

namespace knight::detail {

/// `puzzle` with its holes in order, each once. Throws std::invalid_argument unless it makes sense
/// and its board has at most `most_squares`.
[[nodiscard]] Puzzle sensible(Puzzle puzzle, std::uint64_t most_squares);

}  // namespace knight::detail
