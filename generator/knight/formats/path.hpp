// The `path` format: judge notation on one line, streamed.
#pragma once

#include "board/board.hpp"
#include "cli/progress.hpp"

namespace knight::detail {

/// Sides are below ten million.
void print_path(Board board, const Walk& walk, Progress& progress);

}  // namespace knight::detail
