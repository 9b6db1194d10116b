// Cuts squares that are written alike into lists.
#pragma once

#include <cstddef>
#include <vector>

#include "check_tour/reader/spellings.hpp"

namespace knight::detail::reader {

/// Some spots in a row, by their places.
struct Stretch {
  std::size_t begin = 0;
  std::size_t end = 0;
  std::size_t repeats = 0;  // Its spots whose square it has had before. A run counts once.

  [[nodiscard]] std::size_t size() const { return end - begin; }
};

struct Cutting {
  std::vector<Stretch> lists;  // They hold every spot.
  bool is_choppy = false;  // The same squares keep coming, one a line, and few in a row are a path.
};

/// First it marks the breaks in `spots`, lets each square of from-to moves stand once, and
/// shortens the runs of one square.
[[nodiscard]] Cutting cut_into_lists(TokenSpan text, Spots& spots, std::size_t holes);

/// What stands before the spot at `at`, which is not the first, and not before those nearby.
[[nodiscard]] Break break_before(TokenSpan text, const Spots& spots, std::size_t at);

}  // namespace knight::detail::reader
