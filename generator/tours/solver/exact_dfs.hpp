// The lexicographic search, entering a square only when an exact test says that the path can be
// completed, so that it never backs up.
#pragma once

#include <cstddef>
#include <optional>

#include "board/puzzle.hpp"

namespace knight::detail::exact {

/// The first tour in square order, or nothing when there is none. Throws Stopped.
[[nodiscard]] std::optional<Tour> first_tour(const Puzzle& puzzle, const Control& control = {});

/// Throws Stopped.
[[nodiscard]] bool has_tour(const Puzzle& puzzle, const Control& control = {});

/// The part of a puzzle's prefix that can still be finished.
struct SoundPrefix {
  /// How many of its squares begin some tour.
  std::size_t length = 0;
  /// The smallest square that can come after those. Nothing if no tour exists whatever the prefix,
  /// or if the prefix is itself a tour.
  std::optional<Square> next;
};

/// Throws Stopped.
[[nodiscard]] SoundPrefix sound_prefix(const Puzzle& puzzle, const Control& control = {});

}  // namespace knight::detail::exact
