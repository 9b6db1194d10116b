// The words of `knight test`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check_program/boards.hpp"

namespace knight::detail::check_program {

/// `heading` and below it what a program wrote, or nothing if there are no lines.
[[nodiscard]] std::string quoted_lines(std::string_view heading,
                                       const std::vector<std::string>& lines);

[[nodiscard]] std::string verdict_on_all(const Trial& whole);
[[nodiscard]] std::string explain_blame(const Blame& blame, const Trial& whole);
[[nodiscard]] std::string score_of_boards(const Score& score, const Trial& whole);

}  // namespace knight::detail::check_program
