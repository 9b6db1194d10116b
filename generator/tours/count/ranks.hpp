// At the cut, the ends of a pattern are numbered from 0, and each of their pairings has a *rank*.
// Its leading digit is the partner of the last end. Then the last two ends are joined, and the
// other digits are the rank of what is left.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "count/limits.hpp"

namespace knight::detail::counting {

inline constexpr unsigned most_ends = most_cut_vertices / 2 * 2;

/// 1 * 3 * 5 * ... * (ends - 1)
[[nodiscard]] inline std::uint64_t pairings_of(unsigned ends) {
  static constexpr auto by_paths = [] {
    std::array<std::uint64_t, most_slots / 2 + 1> pairings{1};
    for (std::size_t paths = 1; paths < pairings.size(); ++paths) {
      pairings[paths] = pairings[paths - 1] * (2 * paths - 1);
    }
    return pairings;
  }();
  return by_paths[ends / 2];
}

/// A pairing of numbered ends. It has four bits for the partner of each, so it fits a register.
/// It is empty only if made with {}, since a table of them is too dear to clear.
class Partners {
 public:
  [[nodiscard]] unsigned of(unsigned end) const {
    return static_cast<unsigned>(bits_ >> (4 * end)) & 15U;
  }

  /// With only these two ends.
  [[nodiscard]] static Partners pair_of(unsigned one, unsigned other) {
    Partners pair{};
    pair.flip(one, other);
    pair.flip(other, one);
    return pair;
  }

  /// The two have no end in common.
  void add(Partners more) { bits_ |= more.bits_; }

  /// Makes partners of the two, whatever they had.
  void pair(unsigned one, unsigned other) {
    flip(one, of(one) ^ other);
    flip(other, of(other) ^ one);
  }

  /// Joins the paths at the last two of so many ends. If they are one path, that is dropped.
  void join_last_two(unsigned ends) {
    const unsigned far_a = of(ends - 1);
    const unsigned far_b = of(ends - 2);
    flip(far_a, (ends - 1) ^ far_b);
    flip(far_b, (ends - 2) ^ far_a);
  }

 private:
  static_assert(most_ends <= 16);

  void flip(unsigned end, unsigned bits) { bits_ ^= std::uint64_t{bits} << (4 * end); }

  std::uint64_t bits_;
};

[[nodiscard]] inline std::size_t rank_of(Partners partners, unsigned ends) {
  std::size_t rank = 0;
  // With fixed bounds, the compiler unrolls this and knows every shift.
  for (unsigned left = most_ends; left > 2; left -= 2) {
    if (left <= ends) {
      rank = rank * (left - 1) + partners.of(left - 1);
      partners.join_last_two(left);
    }
  }
  return rank;
}

[[nodiscard]] inline Partners with_rank(std::size_t rank, unsigned ends) {
  Partners partners{};
  for (unsigned last = 1; last < ends; last += 2) {
    const auto partner = static_cast<unsigned>(rank % last);
    rank /= last;
    if (partner != last - 1) {
      partners.pair(last - 1, partners.of(partner));
    }
    partners.pair(last, partner);
  }
  return partners;
}

}  // namespace knight::detail::counting
