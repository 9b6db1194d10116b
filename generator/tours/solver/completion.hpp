// A path that grows only by squares after which it can still be completed to a tour.
// docs/internals/solver.md explains how, and has the glossary.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "solver/branching.hpp"
#include "solver/deduction.hpp"
#include "solver/learning.hpp"
#include "solver/state.hpp"

namespace knight::detail::exact {

/// The path begins as the puzzle's prefix. Every call may throw Stopped.
class CompletionTest {
 public:
  /// `starts` are as for Graph.
  CompletionTest(const Puzzle& puzzle, std::span<const Square> starts, const Control& control,
                 Mode mode, Search search = Search::branch_then_learn);

  [[nodiscard]] const Graph& graph() const { return graph_; }
  [[nodiscard]] const Guess& guess() const { return state_.guess; }
  [[nodiscard]] const Clauses& clauses() const { return state_.clauses; }
  /// When proving: why the last test failed.
  [[nodiscard]] const Argument& argument() const { return state_.argument; }

  /// The first test. If it passes, the guess is a tour through the path, and stays one.
  [[nodiscard]] bool can_complete();
  /// In its place: a tour through the path is known.
  void adopt(const Tour& tour);
  /// Adds a square to the path, if the path can then be completed. The hop is from its head.
  [[nodiscard]] bool try_to_enter(Hop hop);

 private:
  void follow_guess(Hop hop);
  [[nodiscard]] bool leave_guess(Hop hop);
  [[nodiscard]] bool test_as_fact(Hop move);
  [[nodiscard]] bool test_and_keep_lessons(Hop move);
  [[nodiscard]] Verdict branch();
  [[nodiscard]] Learner& learner();
  void note_waste(std::uint64_t effort);
  void count_square();

  Search search_;
  Graph graph_;
  State state_;
  Deducer deducer_{state_};
  Brancher brancher_{state_, deducer_};
  std::optional<Learner> learner_;  // Made when it is first called for.
  std::uint64_t wasted_ = 0;        // On failed tests, since the last pass between tests.
};

}  // namespace knight::detail::exact
