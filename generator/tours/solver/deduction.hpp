// What follows from the decisions without branching, and the stack of assumptions that it is
// followed under.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/alternating_search.hpp"
#include "solver/connectivity.hpp"
#include "solver/merging.hpp"
#include "solver/repair.hpp"
#include "solver/state.hpp"
#include "solver/strong_components.hpp"
#include "solver/tuning.hpp"

namespace knight::detail::exact {

enum class Verdict {
  tour,
  none,
  undecided,
  too_far  // Under an assumption, a repair was given up. The guess is no cover.
};

class Deducer {
 public:
  struct Assumption {
    Hop hop;
    std::size_t decisions_before;
    std::size_t steps_before;
  };

  explicit Deducer(State& state) : state_(state) {}

  /// Call it before a test: the local work of earlier tests does not bring a pass nearer.
  void begin_test();
  /// With `tour`, the guess is one. With `undecided`, it is a cover and the merger has exits.
  [[nodiscard]] Verdict deduce(const tuning::Tactics& tactics);
  [[nodiscard]] Merger& merger() { return merger_; }

  /// Oldest first.
  [[nodiscard]] const std::vector<Assumption>& assumptions() const { return assumptions_; }
  /// Uses an open edge. Nothing may be left to deduce.
  void assume(Hop hop);
  /// After `none`: takes back the newest assumption, and bans its edge.
  void refute_assumption();
  /// Keeps only so many assumptions, and what was found before the next. The guess stays as it is.
  void jump_back(std::size_t level);
  /// The assumptions have become facts, and all that was found under them stays.
  void accept_assumptions() { assumptions_.clear(); }
  /// With none open: keeps this many decisions. The guess stays as it is.
  void undo_to(std::size_t decisions);

  /// Between tests: keeps this many decisions, and goes back to the tour that was last kept.
  void return_to_tour(std::size_t decisions);
  /// Between tests: decides what the path forces.
  void follow_path();
  /// The same, and the edges on which all covers agree. This costs about as much as a pass.
  void follow_path_over_whole_board();

 private:
  [[nodiscard]] Verdict deduce_locally(const tuning::Tactics& tactics);
  [[nodiscard]] Repairer::Result repair_guess(std::uint64_t limit);
  [[nodiscard]] bool pass_is_due(const tuning::Tactics& tactics) const;
  void argue_from_loop_without_exit();

  State& state_;
  AlternatingSearch search_{state_};
  Repairer repairer_{state_, search_};
  Merger merger_{state_, search_};
  StrongComponents components_{state_};
  Connectivity connectivity_{state_};
  std::vector<Assumption> assumptions_;
  std::size_t obeyed_ = 0;         // How many of the decisions the guess has taken in.
  std::uint64_t local_since_ = 0;  // The effort spent when the present local work began.
};

}  // namespace knight::detail::exact
