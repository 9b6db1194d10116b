// Saying that there is no tour, why, and what would work.
#pragma once

#include <knight/tours.hpp>
#include <string_view>

#include "formats/render.hpp"

namespace knight::detail::commands {

/// Prints `impossible`, or its object for `json`, explains on stderr, and returns the exit code.
int report_no_tour(std::string_view command, const Style& style, const Puzzle& puzzle,
                   const Reason& reason);

}  // namespace knight::detail::commands
