// The patterns that a sweep can reach, and from them a forecast of its states.
#pragma once

#include <cstdint>
#include <vector>

#include "count/pace.hpp"
#include "count/pattern.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// The patterns of one sweep: before its first step, and after each.
using Trail = std::vector<Patterns>;

struct LayerForecast {
  double patterns = 1;
  double states = 1;
  double bits_a_count = 0;  // On average.
};

/// Of each layer, as in a trail.
using SweepForecast = std::vector<LayerForecast>;

struct Reach {
  Trail trail;  // Empty if it had more than the patterns that were to be kept.
  SweepForecast forecast;
};

/// Throws std::length_error past a limit.
[[nodiscard]] Reach reach_of(const Sweep& sweep, std::uint64_t most_patterns_to_keep, Pace& pace);

}  // namespace knight::detail::counting
