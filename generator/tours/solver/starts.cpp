#include "solver/starts.hpp"

#include <algorithm>
#include <cstddef>

#include "solver/completion.hpp"

namespace knight::detail::exact {
namespace {

/// The place in `starts` of some start that has a tour, or else their number.
std::size_t any_start(const Puzzle& puzzle, std::span<const Square> starts,
                      const Control& control) {
  CompletionTest test(puzzle, starts, control, Mode::solving);
  if (!test.can_complete()) {
    return starts.size();
  }
  const std::span<const Arc> held = test.guess().held(test.graph().entry());
  // Of the two that the entry holds, the other comes after all the squares.
  const Square start = test.graph().square(std::min(held[0].to, held[1].to));
  return static_cast<std::size_t>(std::ranges::lower_bound(starts, start) - starts.begin());
}

std::optional<Square> smallest_of(const Puzzle& puzzle, std::span<const Square> starts,
                                  const Control& control) {
  std::optional<Square> best;
  // Testing all that are left ends the search at once if none has a tour. Testing the lower half
  // in between keeps the number of tests logarithmic.
  bool try_all = true;
  while (!starts.empty()) {
    const std::size_t tried = try_all ? starts.size() : (starts.size() + 1) / 2;
    const std::size_t found = any_start(puzzle, starts.first(tried), control);
    if (found < tried) {
      best = starts[found];
      starts = starts.first(found);
    } else {
      starts = starts.subspan(tried);
    }
    try_all = !try_all;
  }
  return best;
}

}  // namespace

std::array<Tour, 2> by_colour(std::span<const Square> squares) {
  std::array<Tour, 2> sets;
  for (const Square square : squares) {
    sets[colour(square) == colour(squares[0]) ? 0 : 1].push_back(square);
  }
  return sets;
}

std::optional<Square> smallest_start(const Puzzle& puzzle, const Control& control) {
  std::array<Tour, 2> sets = by_colour(squares_of(puzzle));
  const std::optional<Square> best = smallest_of(puzzle, sets[0], control);
  if (best) {
    std::erase_if(sets[1], [&](Square square) { return square > *best; });
  } else if (!puzzle.end && square_count(puzzle) % 2 == 0) {
    return std::nullopt;  // A tour from the other colour, run backwards, would have been found.
  }
  const std::optional<Square> better = smallest_of(puzzle, sets[1], control);
  return better ? better : best;
}

}  // namespace knight::detail::exact
