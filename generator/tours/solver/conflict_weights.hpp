// Where recent assumptions have failed. Branching there first finds the narrow place of a hard
// puzzle, as variable activities do in a SAT solver.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <random>
#include <vector>

#include "solver/state.hpp"

namespace knight::detail::exact {

class ConflictWeights {
 public:
  explicit ConflictWeights(const State& state) : state_(state), weights_(state.graph.size()) {}

  void blame(Hop refuted);

  /// Of the open edges between squares that are `allowed`. Nothing if none has any weight.
  [[nodiscard]] std::optional<Hop> heaviest_edge(const std::function<bool(Hop)>& allowed,
                                                 std::minstd_rand& random) const;

 private:
  // Whole numbers, since floating point rounds differently on some processors.
  static constexpr std::uint64_t least_amount = 1 << 20;

  const State& state_;
  std::vector<std::uint64_t> weights_;
  std::uint64_t amount_ = least_amount;  // What the next conflict adds.
};

}  // namespace knight::detail::exact
