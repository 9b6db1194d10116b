// The search for hard tests: conflict-driven clause learning, as in a SAT solver, with the deducer
// to find what each assumption leads to.
#pragma once

#include <cstddef>
#include <optional>
#include <random>

#include "solver/activity.hpp"
#include "solver/conflict.hpp"
#include "solver/deduction.hpp"
#include "solver/history.hpp"
#include "solver/state.hpp"

namespace knight::detail::exact {

class Learner {
 public:
  Learner(State& state, Deducer& deducer) : state_(state), deducer_(deducer) {}

  /// Whether a tour meets the decisions and uses `move`. If so, it is the committed guess, and the
  /// move is a decision. With a move, some tour must meet the decisions alone.
  ///
  /// The move is only the first assumption, so the clauses hold without it, and can be kept.
  [[nodiscard]] bool test(std::optional<Hop> move);

 private:
  [[nodiscard]] bool search(std::optional<Hop> move);
  void keep_tour(std::optional<Hop> move);
  [[nodiscard]] bool put_in_place(Hop move);
  [[nodiscard]] bool learn_from_contradiction();
  void record_lemma(const Clause& clause, const Conflict& conflict);
  void jump_back(std::size_t level);
  [[nodiscard]] Hop choose_edge();

  State& state_;
  Deducer& deducer_;
  History history_{state_, deducer_};
  ConflictAnalyser analyser_{state_, history_};
  Activity activity_{state_.graph};
  std::minstd_rand random_;
};

}  // namespace knight::detail::exact
