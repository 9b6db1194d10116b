// Finding the smallest start by testing whole sets of starts at once.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "board/puzzle.hpp"

namespace knight::detail::exact {

/// `squares` by colour, the first one's first. Each set keeps their order.
[[nodiscard]] std::array<Tour, 2> by_colour(std::span<const Square> squares);

/// For a puzzle with no prefix, which has an end if it is closed. Throws Stopped.
[[nodiscard]] std::optional<Square> smallest_start(const Puzzle& puzzle, const Control& control);

}  // namespace knight::detail::exact
