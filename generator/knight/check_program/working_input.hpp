// When nearly every start fails, the fault may lie in what was sent. This tries other ways.
#pragma once

#include <optional>

#include "check_program/starts.hpp"

namespace knight::detail::tester {

/// Runs the program a few times from one start that failed, until it gives a tour from there.
[[nodiscard]] std::optional<Mend> find_mend(const Program& program, const Sending& sending,
                                            const StartsResult& result);

}  // namespace knight::detail::tester
