// The first try at a test, which settles nearly all. Where deduction leaves it open, it assumes an
// exit, and bans it if that fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>
#include <vector>

#include "solver/deduction.hpp"
#include "solver/state.hpp"

namespace knight::detail::exact {

class Brancher {
 public:
  Brancher(State& state, Deducer& deducer) : state_(state), deducer_(deducer) {}

  /// With `tour`, that is the committed guess. It is `undecided` if too many assumptions fail. It
  /// leaves no assumption open.
  [[nodiscard]] Verdict test();

 private:
  [[nodiscard]] Verdict attempt(std::size_t most_failures);
  [[nodiscard]] bool has_cost_too_much() const;
  void assume(Hop hop);
  void refute_assumption();
  void drop_assumptions();
  [[nodiscard]] Hop random_exit();

  State& state_;
  Deducer& deducer_;
  std::vector<std::size_t> guesses_before_;  // A checkpoint for each open assumption.
  std::uint64_t spent_before_test_ = 0;
  std::minstd_rand random_;
};

}  // namespace knight::detail::exact
