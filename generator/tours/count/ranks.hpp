// At the cut, the ends of a pattern are numbered from 0, and each of their pairings has a *rank*.
// Its leading digit is the partner of the last end. Then that pair is removed, the last end but one
// takes the partner's number, and the other digits are the rank of what is left.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "count/limits.hpp"

namespace knight::detail::counting {

inline constexpr std::size_t most_ends = most_cut_vertices / 2 * 2;

/// The other end of each end's path.
using Partners = std::array<std::uint8_t, most_slots>;

inline constexpr auto all_pairings = [] {
  std::array<std::uint64_t, most_slots / 2 + 1> pairings{1};
  for (std::size_t paths = 1; paths < pairings.size(); ++paths) {
    pairings[paths] = pairings[paths - 1] * (2 * paths - 1);
  }
  return pairings;
}();

/// 1 * 3 * 5 * ... * (ends - 1)
[[nodiscard]] constexpr std::uint64_t pairings_of(std::size_t ends) {
  return all_pairings[ends / 2];
}

/// It uses up `partners`.
[[nodiscard]] inline std::size_t rank_of(Partners& partners, std::size_t ends) {
  std::size_t rank = 0;
  for (; ends > 2; ends -= 2) {
    const std::uint8_t partner = partners[ends - 1];
    rank = rank * (ends - 1) + partner;
    const std::uint8_t other = partners[ends - 2];
    partners[partner] = other;
    partners[other] = partner;
  }
  return rank;
}

[[nodiscard]] inline Partners with_rank(std::size_t rank, std::size_t ends) {
  Partners partners{1, 0};
  for (std::uint8_t last = 3; last < ends; last = static_cast<std::uint8_t>(last + 2)) {
    const auto partner = static_cast<std::uint8_t>(rank % last);
    rank /= last;
    const auto last_but_one = static_cast<std::uint8_t>(last - 1);
    if (partner != last_but_one) {
      partners[last_but_one] = partners[partner];
      partners[partners[partner]] = last_but_one;
    }
    partners[last] = partner;
    partners[partner] = last;
  }
  return partners;
}

}  // namespace knight::detail::counting
