#pragma once

#include <string_view>

#include "board/board.hpp"

namespace knight::detail {

/// Reads a square's name, or a row and then a column, from stdin. At a terminal it prompts, and
/// after a bad value `command` complains and asks again; elsewhere a bad value throws Error. So
/// does the end of input.
[[nodiscard]] Square ask_for_start(Board board, std::string_view command);

}  // namespace knight::detail
