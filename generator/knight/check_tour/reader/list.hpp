// Places the squares of one list on their board.
#pragma once

#include "check_tour/reader/entries.hpp"

namespace knight::detail::pasted {

/// Throws Unclear.
[[nodiscard]] Reading read_list(const Listing& list, const Expected& expected);

/// Whether it stands out among other text, counting a first square that follows a label.
[[nodiscard]] bool is_long_enough(const Listing& list);

}  // namespace knight::detail::pasted
