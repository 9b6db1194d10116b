// Saying that there is no tour, why, and what would work.
#pragma once

#include <knight/tours.hpp>
#include <string_view>

#include "formats/render.hpp"

namespace knight::detail::commands {

/// Whether --start can choose another start, or would contradict a prefix or a map.
enum class StartFrom { option, prefix_or_map };

/// Prints `impossible`, or its object for `json`, explains on stderr, and returns the exit code.
int report_no_tour(std::string_view command, const Style& style, const Puzzle& puzzle,
                   const Reason& reason, StartFrom source);

}  // namespace knight::detail::commands
