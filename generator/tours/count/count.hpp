// How many tours a puzzle has, by two sweeps that meet in the middle. docs/internals/counting.md
// explains it.
#pragma once

#include <cstdint>
#include <knight/tours.hpp>
#include <string>
#include <vector>

#include "count/cycles.hpp"
#include "count/memory.hpp"
#include "count/mirrors.hpp"
#include "count/number.hpp"
#include "count/pace.hpp"

namespace knight::detail::counting {

/// In decimal. The puzzle has at least one tour. Throws Stopped, NeedsMoreMemory, and
/// std::length_error past another limit.
[[nodiscard]] std::string count(const Puzzle& puzzle, const Control& control,
                                std::uint64_t most_bytes);

/// The problem has at least one cycle. The result is the same with any of its mirrors, or none.
[[nodiscard]] Number count_cycles(const CycleProblem& problem, const std::vector<Mirror>& mirrors,
                                  Budget& budget, Pace& pace);

}  // namespace knight::detail::counting
