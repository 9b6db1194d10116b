// All the tours of a puzzle, in square order. docs/internals/counting.md explains how.
#pragma once

#include <functional>
#include <knight/tours.hpp>

namespace knight::detail {

/// Gives `visit` the tours from `first`, the puzzle's first, until it returns false. Throws
/// Stopped.
void list_tours(const Puzzle& puzzle, const Tour& first,
                const std::function<bool(const Tour&)>& visit, const Control& control);

}  // namespace knight::detail
