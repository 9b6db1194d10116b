// Measures of how near some squares or numbers are to a knight's path. A fault changes them little,
// so they can tell a faulty path from noise.
#pragma once

#include <cstddef>
#include <span>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::pasted {

/// The fewest squares of a list, and the shortest side of a grid, that stand out among other text.
inline constexpr std::size_t fewest_to_stand_out = 3;

/// Fewer numbers than the smallest board with a tour has could be anything.
inline constexpr std::size_t smallest_tour = 12;

/// Whether at least two steps, and half of them, are not a knight's.
[[nodiscard]] bool is_mostly_jumps(std::span<const Square> path);

/// Whether the steps are a knight's, and as many as a tour of their rectangle has.
[[nodiscard]] bool seems_complete(std::span<const Square> path);

/// Whether half of the values lie in runs of knight's moves, however they must be paired for that.
[[nodiscard]] bool resembles_list(TokenSpan values);

/// Whether any of them lie in a run of knight's moves that is too long to have come by chance.
[[nodiscard]] bool has_long_run(TokenSpan values);

/// Whether the values begin with two knight's moves within `extent`, numbered or not.
[[nodiscard]] bool begins_as_list(TokenSpan values, Board extent);

/// Whether the cells count by one from 0 or 1, or down to it. In a tour, neighbours never do.
[[nodiscard]] bool are_labels(TokenSpan cells);

/// What the numbers above 0 among some tokens are like. A grid has 1, 2, 3 and so on, each once.
struct Census {
  std::size_t count = 0;
  std::size_t distinct = 0;
  std::size_t followed = 0;  // Of the distinct ones: the next number is there too.
  std::size_t ones = 0;
  int highest = 0;

  [[nodiscard]] bool is_mostly_distinct() const { return count == 0 || 4 * distinct > 3 * count; }
  [[nodiscard]] bool is_mostly_consecutive() const { return 2 * followed >= distinct; }
  /// No square has more moves than a knight has.
  [[nodiscard]] bool may_count_moves() const { return highest <= std::ssize(knight_moves); }
};

[[nodiscard]] Census census_of(TokenSpan tokens);

}  // namespace knight::detail::pasted
