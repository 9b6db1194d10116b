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

/// While the patterns of a layer are sought, several lists of about its length are held.
inline constexpr std::uint64_t bytes_a_pattern_sought = 128;

/// Of each sweep.
struct Reach {
  std::vector<Trail> trails;  // None if they did not fit. The forecast is then too large as well.
  std::vector<SweepForecast> forecasts;
};

/// Throws std::length_error past a limit.
[[nodiscard]] Reach reach_of(const std::vector<Sweep>& sweeps, std::uint64_t most_bytes,
                             Pace& pace);

}  // namespace knight::detail::counting
