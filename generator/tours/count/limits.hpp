// How large a count may be. None of these depends on the machine, so a puzzle that is counted on
// one is counted on all. They are in the order in which they become known.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace knight::detail::counting {

// Of the plan.
inline constexpr std::size_t most_slots = 24;
inline constexpr std::uint64_t most_estimated_patterns = 20'000'000;
inline constexpr std::uint64_t most_estimated_work = 30'000'000'000;

// Of the patterns, which take 8 bytes each.
inline constexpr std::size_t most_patterns_a_step = 1'000'000;
inline constexpr std::size_t most_patterns_in_all = 50'000'000;

// Of the states that are held at once.
inline constexpr std::size_t most_state_mib = 1536;

[[noreturn]] inline void refuse_to_count(const std::string& cause) {
  throw std::length_error("too large to count: " + cause);
}

}  // namespace knight::detail::counting
