// The words of `knight test`.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "check_program/boards.hpp"

namespace knight::detail::commands {

/// `heading` and below it what a program wrote, or nothing if there are no lines.
[[nodiscard]] std::string quoted_lines(std::string_view heading,
                                       const std::vector<std::string>& lines);

[[nodiscard]] std::string verdict_on_all(const tester::Trial& whole);
[[nodiscard]] std::string explain_blame(const tester::Blame& blame, const tester::Trial& whole);
[[nodiscard]] std::string score_of_boards(const tester::Score& score, const tester::Trial& whole);

}  // namespace knight::detail::commands
