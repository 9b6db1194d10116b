#include "count/memory.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <knight/tours.hpp>

#include "count/number.hpp"
#include "count/pairing.hpp"
#include "count/ranks.hpp"

namespace knight::detail::counting {
namespace {

double digits_in(const LayerForecast& layer) {
  constexpr double bits_above_average = 8;  // The largest count of a group sets its digits.
  return std::ceil((layer.bits_a_count + bits_above_average) / bits_a_digit);
}

double bytes_of_states(const LayerForecast& layer, const Sweep& sweep, const Plan& plan) {
  constexpr double bytes_a_group = 8;
  // With two free ends, pruning drops more, such as the patterns with both ends on one colour. The
  // share that is left was fitted to boards six to eight squares wide.
  const double states = plan.has_two_free_ends ? 0.9 * layer.states : layer.states;
  const double words = static_cast<double>(Pairing::stored_size(sweep.slots)) + digits_in(layer);
  return states * words * sizeof(Digit) + layer.patterns * bytes_a_group;
}

/// Beside the last layers: the tallies, the joiner's terms, and the halves' tables.
double bytes_to_join(const Plan& plan, const LayerForecast& left, const LayerForecast& right) {
  constexpr double spare_rows = 2;
  constexpr double bytes_a_pattern = 32;
  const auto ends = static_cast<unsigned>(plan.left_slots.size() / 2 * 2);
  const double rows = digits_in(left) + digits_in(right) + spare_rows;
  const double bytes_a_pairing =
      rows * sizeof(DigitSum) + static_cast<double>(ends * sizeof(std::uint32_t));
  return static_cast<double>(pairings_of(ends)) * bytes_a_pairing +
         (left.patterns + right.patterns) * bytes_a_pattern;
}

}  // namespace

std::uint64_t forecast_memory(const Plan& plan, const std::vector<SweepForecast>& forecasts) {
  double trails = 0;  // What is left of them.
  double most_patterns = 0;
  for (const SweepForecast& forecast : forecasts) {
    for (const LayerForecast& layer : forecast) {
      trails += layer.patterns * sizeof(Pattern);
      most_patterns = std::max(most_patterns, layer.patterns);
    }
  }
  double peak = trails + most_patterns * bytes_a_pattern_sought;

  double last_layers = 0;
  for (std::size_t side = 0; side < forecasts.size(); ++side) {
    double before = 0;
    for (const LayerForecast& layer : forecasts[side]) {
      const double after = bytes_of_states(layer, plan.sweeps[side], plan);
      // One layer is freed as the next is built, but lags behind.
      const double both = std::max(before, after) + std::min(before, after) / 4;
      peak = std::max(peak, trails + last_layers + both);
      trails -= layer.patterns * sizeof(Pattern);
      before = after;
    }
    last_layers += before;
  }
  const double to_join = bytes_to_join(plan, forecasts.front().back(), forecasts.back().back());
  peak = std::max(peak, last_layers + to_join);
  constexpr double bytes_a_step = 500;  // Of the graph and the plan.
  for (const Sweep& sweep : plan.sweeps) {
    peak += static_cast<double>(sweep.steps.size()) * bytes_a_step;
  }
  constexpr double beyond_any_machine = 1e18;
  return static_cast<std::uint64_t>(std::min(peak, beyond_any_machine));
}

void Budget::require(std::uint64_t bytes) const {
  if (bytes > limit_) {
    throw NeedsMoreMemory(bytes);
  }
}

void Budget::hold(std::uint64_t bytes) {
  held_ += bytes;
  if (held_ > limit_) {
    throw NeedsMoreMemory(2 * held_);  // The forecast was wrong, and the rest is not known.
  }
}

}  // namespace knight::detail::counting
