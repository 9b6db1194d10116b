// When nearly every start fails, the fault may lie in what was sent. This tries other ways.
#pragma once

#include <optional>

#include "check_program/starts.hpp"

namespace knight::detail::check_program {

/// Runs the program a few times from one start that failed, until it gives a tour from there.
[[nodiscard]] std::optional<WorkingInput> find_working_input(const Program& program,
                                                             const RunTemplate& run_template,
                                                             const StartsResult& result);

}  // namespace knight::detail::check_program
