// What `knight test --starts` says when the fault may lie in what was sent.
#pragma once

#include <optional>
#include <string>

#include "check_program/starts.hpp"

namespace knight::detail::commands {

/// The command line of the mend that `result` has. `timeout` is as it was typed.
[[nodiscard]] std::string advice_to_mend(const tester::StartsResult& result,
                                         const std::optional<std::string>& timeout);

/// Nothing unless a word in braces is not ours.
[[nodiscard]] std::string note_on_unknown_word(const tester::Sending& sending);

}  // namespace knight::detail::commands
