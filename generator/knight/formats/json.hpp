// The `json` format: one object on one line, streamed.
#pragma once

#include <string_view>

#include "board/board.hpp"
#include "cli/progress.hpp"

namespace knight::detail {

/// `outcome` and `reason` are our own words. Holes and a reason are left out if there are none.
void print_json(const Puzzle& puzzle, std::string_view outcome, const Walk& walk,
                std::string_view reason, Progress& progress);

}  // namespace knight::detail
