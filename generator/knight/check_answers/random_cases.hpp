#pragma once

#include <cstdint>

namespace knight::detail::check_answers {

/// Prints judge input in which about half of the boards have a tour. A seed gives the same on every
/// platform.
void print_random_cases(std::uint64_t count, std::uint64_t seed);

}  // namespace knight::detail::check_answers
