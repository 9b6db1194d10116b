// The words of `knight test --starts`.
#pragma once

#include <string>

#include "check_program/starts.hpp"

namespace knight::detail::check_program {

/// The verdict, the map and the notes.
[[nodiscard]] std::string verdict_on_starts(const StartsResult& result);

/// Each kind of fault, once. The search for a fatal move may take a while.
[[nodiscard]] std::string faults_of_starts(const StartsResult& result);

[[nodiscard]] std::string score_of_starts(const StartsResult& result);

}  // namespace knight::detail::check_program
