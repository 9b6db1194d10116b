// Whether a path is legal, and how it may go on.
#pragma once

#include <vector>

#include "board/puzzle.hpp"

namespace knight::detail {

/// `check_path`, for a puzzle that is known to make sense.
[[nodiscard]] PathCheck examine_path(const Puzzle& puzzle, const Tour& path);

/// `legal_moves`, for such a puzzle.
[[nodiscard]] Tour next_squares(const Puzzle& puzzle);

/// For each square's index, whether `path` has it. The path is on the board.
[[nodiscard]] std::vector<bool> visited_by(Board board, const Tour& path);

}  // namespace knight::detail
