// The lexicographic search, entering a square only when an exact test says that the path can be
// completed, so that it never backs up. docs/solver.md explains the test. Sides are at most 26.
#pragma once

#include <functional>
#include <optional>

#include "board/puzzle.hpp"
#include "solver/argument.hpp"

namespace knight::exact {

/// Told of each square that is passed over: its place in the tour (from 1), and why.
using OnRefusal = std::function<void(std::size_t place, Square square, const Argument& argument)>;

/// The first tour in square order, or nothing when there is none. Throws Stopped.
[[nodiscard]] std::optional<Tour> first_tour(const Puzzle& puzzle, const Control& control = {},
                                             const OnRefusal& on_refusal = {});

/// What becomes of a puzzle's prefix.
struct Outlook {
  /// How many of its squares begin some tour.
  std::size_t sound = 0;
  /// The smallest square that can come after those. Nothing if no tour exists whatever the prefix,
  /// or if the prefix is itself a tour.
  std::optional<Square> next;
};

/// Throws Stopped.
[[nodiscard]] Outlook outlook(const Puzzle& puzzle, const Control& control = {});

}  // namespace knight::exact
