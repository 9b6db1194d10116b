// Whether the run from one start passes, by what it printed and how it ended.
#pragma once

#include <vector>

#include "check_program/starts.hpp"

namespace knight::detail::check_program {

/// The other runs show how the program ends when all is well.
[[nodiscard]] StartRun::Verdict verdict_on(const StartRun& one, const std::vector<StartRun>& all);

}  // namespace knight::detail::check_program
