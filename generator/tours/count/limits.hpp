// How large a count may be, whatever memory it is allowed. None of these depends on the machine, so
// a puzzle that is counted on one is counted on all. They are in the order in which they become
// known.
#pragma once

#include <cstddef>
#include <cstdint>
#include <stdexcept>
#include <string>

namespace knight::detail::counting {

// Of the plan. The work is the estimated patterns times the length of the counts, over one sweep.
inline constexpr std::size_t most_slots = 24;
inline constexpr std::size_t most_cut_vertices = 17;  // Two columns of eight, and the link.
inline constexpr double most_estimated_patterns = 400e6;
inline constexpr double most_estimated_work = 30e9;

// Of the forecast, which goes through these in a few seconds.
inline constexpr std::uint64_t most_patterns_a_sweep = 100'000'000;

// Of a block of states, whose places have 32 bits.
inline constexpr std::uint64_t most_words_a_block = std::uint64_t{1} << 30;

inline constexpr const char* too_wide = "the squares that are left are too wide in every direction";
inline constexpr const char* too_long = "too many squares are left for a board of this width";

[[noreturn]] inline void refuse_to_count(const std::string& cause) {
  throw std::length_error("too large to count: " + cause);
}

}  // namespace knight::detail::counting
