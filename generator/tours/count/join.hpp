// The *join*: the sum of left[a] * right[b] over the pairings a and b that together make one cycle.
//
// Trying all pairs would take the square of their number. Instead, let the last end's partner be i
// on the left, and j on the right. If i is j, a cycle closes too soon. Otherwise the path from i
// through the last end to j can shrink to one end, which leaves the same problem with two ends
// fewer. For one i, every j leaves the same pairings on the left, so the counts on the right are
// summed over j first. With two ends left, the cycle closes.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "count/number.hpp"
#include "count/pace.hpp"
#include "count/ranks.hpp"
#include "count/tally.hpp"

namespace knight::detail::counting {

class Joiner {
 public:
  explicit Joiner(Pace& pace) : pace_(pace) {}

  /// Adds the join, `times` over, to `total`. The tallies have the same ends, at least two, and
  /// have carried. It uses up `right`.
  void join(Tally& left, Tally& right, unsigned times, Number& total);

 private:
  /// Replaces each entry by the sum of those whose pairings make one cycle with its own.
  void sum_over_cycles(std::span<DigitSum> row, unsigned ends);
  const std::vector<std::uint32_t>& terms_for(unsigned ends);

  Pace& pace_;
  /// By the number of ends, and made when first needed: for each rank in turn, the ranks that are
  /// summed into it when the last end is removed.
  std::array<std::vector<std::uint32_t>, most_ends + 1> terms_;
  std::vector<DigitSum> spare_row_;
};

}  // namespace knight::detail::counting
