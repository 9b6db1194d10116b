// Saying that there is no tour, why, and what would work.
#pragma once

#include <knight/tours.hpp>
#include <string_view>

namespace knight::commands {

/// Prints `impossible`, explains on stderr, and returns the exit code.
int report_no_tour(std::string_view command, const Puzzle& puzzle, const Reason& reason);

}  // namespace knight::commands
