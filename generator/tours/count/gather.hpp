// The states at the cut are too many to keep. So a side takes its share of the edges within the cut
// for one pattern at a time, from the last layer of its sweep straight into a tally.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "count/limits.hpp"
#include "count/pace.hpp"
#include "count/pattern.hpp"
#include "count/ranks.hpp"
#include "count/states.hpp"
#include "count/sweep.hpp"
#include "count/tally.hpp"

namespace knight::detail::counting {

class Gatherer {
 public:
  /// `slots` are those of the cut's vertices, in the order in which their ends are numbered.
  Gatherer(const Sweep& sweep, const Layer& last, const std::vector<Slot>& slots, Pace& pace);

  /// The ways for the side to have `pattern` at the cut. It is valid until the next call.
  Tally& gather(Pattern pattern);

 private:
  /// Goes through the sets of edges, from `first_edge` on, that `pattern` may have come by.
  void take_back_edges(Pattern pattern, std::size_t first_edge);
  /// Adds the states of the last layer's `pattern`, with the edges in `taken_`.
  void add(Pattern pattern, Group group);

  const Sweep& sweep_;
  const Layer& last_;
  const std::vector<Slot>& slots_;
  Pace& pace_;
  PatternIndex index_;

  /// Of each slot of the cut. The ends of the pattern come first.
  std::array<std::uint8_t, most_slots> number_of_{};
  std::vector<std::array<std::uint8_t, 2>> taken_;  // By those numbers.
  Tally tally_;
};

}  // namespace knight::detail::counting
