// Whether two blocks tell the same path, and what they say together.
#pragma once

#include "check_tour/reader/pasted.hpp"

namespace knight::detail::pasted {

/// Whether the two have the same squares on the same board, and the same fault.
[[nodiscard]] bool is_same_reading(const Reading& a, const Reading& b);

/// For two forms, which may lay the board on the page in different ways. If they tell the same
/// path, this leaves in `kept` the one that says more, and returns true.
bool merge_forms(Reading& kept, const Reading& other);

}  // namespace knight::detail::pasted
