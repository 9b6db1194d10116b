// The states at the cut are too many to keep. So a side takes its share of the moves within the cut
// for one pattern at a time, from its half straight into a tally.
#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "count/half.hpp"
#include "count/limits.hpp"
#include "count/pace.hpp"
#include "count/pairing.hpp"
#include "count/pattern.hpp"
#include "count/sweep.hpp"
#include "count/tally.hpp"

namespace knight::detail::counting {

/// For each slot that is an end, its number.
using EndNumbers = std::array<unsigned, most_slots>;

class Gatherer {
 public:
  /// `slots` are those of the cut's vertices, in the order in which their ends are numbered.
  Gatherer(const Sweep& sweep, const Half& half, const std::vector<Slot>& slots, Pace& pace);

  /// The ways for the side to have `pattern` at the cut. It is valid until the next call.
  Tally& gather(Pattern pattern);

 private:
  /// A pattern from which some moves within the cut lead to the one that is gathered.
  struct Route {
    Pattern before;
    Pairing paths;  // Of those edges alone.
  };

  /// Lists the route, and all that have more edges, from `first_edge` on.
  void list_routes(const Route& route, std::size_t first_edge);
  void add_states_of(const Route& route);

  const Sweep& sweep_;
  const Half& half_;
  const std::vector<Slot>& slots_;
  Pace& pace_;

  EndNumbers numbers_{};
  std::vector<Route> routes_;
  Tally tally_;
};

}  // namespace knight::detail::counting
