// The memory of a count: forecast before the sweeps, and held to its limit during them.
#pragma once

#include <cstdint>
#include <vector>

#include "count/plan.hpp"
#include "count/reach.hpp"

namespace knight::detail::counting {

/// In bytes, from a forecast of each of the plan's sweeps. It is meant to err on the high side.
[[nodiscard]] std::uint64_t forecast_memory(const Plan& plan,
                                            const std::vector<SweepForecast>& forecasts);

/// Keeps account of the states that are held, in case the forecast was too low.
class Budget {
 public:
  explicit Budget(std::uint64_t most_bytes) : limit_(most_bytes) {}

  [[nodiscard]] std::uint64_t limit() const { return limit_; }
  /// Throws NeedsMoreMemory unless the limit allows so many.
  void require(std::uint64_t bytes) const;

  /// Throws NeedsMoreMemory past the limit.
  void hold(std::uint64_t bytes);
  void release(std::uint64_t bytes) { held_ -= bytes; }

 private:
  std::uint64_t limit_;
  std::uint64_t held_ = 0;
};

}  // namespace knight::detail::counting
