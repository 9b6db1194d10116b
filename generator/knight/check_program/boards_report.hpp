// The words of `knight test`.
#pragma once

#include <string>

#include "check_program/boards.hpp"

namespace knight::detail::check_program {

[[nodiscard]] std::string verdict_on_all(const Trial& whole);
[[nodiscard]] std::string explain_blame(const Blame& blame, const Trial& whole);
[[nodiscard]] std::string score_of_boards(const Score& score, const Trial& whole);

}  // namespace knight::detail::check_program
