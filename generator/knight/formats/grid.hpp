// The `grid` and `board` formats: each square's move number.
#pragma once

#include "board/puzzle.hpp"
#include "cli/progress.hpp"

namespace knight::detail {

/// Row 1 comes first. Labels are the column letters above and the row numbers on the left.
/// A hole is `#`, and a square that the walk misses is `.`.
/// The board has under 100 million squares. Throws Error if they do not fit in memory.
void print_grid(const Puzzle& puzzle, const Walk& walk, bool labelled, Progress& progress);

}  // namespace knight::detail
