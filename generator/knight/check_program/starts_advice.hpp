// What `knight test --starts` says when the fault may lie in what was sent.
#pragma once

#include <optional>
#include <string>

#include "check_program/starts.hpp"

namespace knight::detail::check_program {

/// The command line of the working input that `result` has. `timeout` is as it was typed.
[[nodiscard]] std::string advice_on_input(const StartsResult& result,
                                          const std::optional<std::string>& timeout);

/// Nothing unless a word in braces is not ours.
[[nodiscard]] std::string note_on_unknown_word(const RunTemplate& run_template);

}  // namespace knight::detail::check_program
