// What `knight test --starts` says when the fault may lie in what was sent.
#pragma once

#include <optional>
#include <string>

#include "check_program/starts.hpp"

namespace knight::detail::check_program {

/// The command line with the other input or board that `result` has, if any.
[[nodiscard]] std::string advice_on_command(const StartsResult& result, const RunTemplate& typed,
                                            const std::optional<std::string>& timeout);

/// For a run that shows no sign of having understood its input.
[[nodiscard]] std::string advice_on_unread_input(const StartRun& one);

/// For a run that failed, if it may have wanted more input or more time.
[[nodiscard]] std::string advice_on_end(const StartRun& one);

[[nodiscard]] std::string advice_on_wrong_starts(const StartsResult& result);

/// Nothing unless a word in braces is not ours.
[[nodiscard]] std::string note_on_unknown_word(const RunTemplate& run_template);

}  // namespace knight::detail::check_program
