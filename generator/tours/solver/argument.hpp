// The steps that led to the decisions, in order. The learner reads from them why an edge was
// decided, and a proof is written from them.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "solver/decisions.hpp"
#include "solver/graph.hpp"
#include "solver/mode.hpp"

namespace knight::detail::exact {

enum class Rule {
  /// The edge of `hop` is used on trial.
  assume,
  /// `vertex` needs all its open edges, which are used, or more than it has.
  needs_all,
  /// The edge of `hop` would close a short loop, and is banned.
  would_close_loop,
  /// The neighbours of `set` can give it only just the edges that it needs, or too few.
  count,
  /// Without `set`, the piece that holds `vertex` is apart from the rest. With an empty set, that
  /// piece may be a short loop.
  cut,
  /// All conditions of `clause` hold but one, which must fail, or all of them do.
  clause
};

/// It decides the edges that are next on the trail, or else it is a contradiction.
struct Step {
  Rule rule{};
  Hop hop{};
  Vertex vertex = 0;
  std::size_t clause = 0;
  std::vector<Vertex> set{};
  std::size_t decisions_before = 0;
};

/// A learned clause, with the steps that lead from its conditions to a contradiction.
struct Lemma {
  std::vector<Condition> conditions;
  std::vector<Step> steps;
  /// How many steps of the argument it relies on. They leave no assumption open.
  std::size_t steps_before = 0;
};

/// It records only in a run that proves or a test that learns, and otherwise stays empty.
class Argument {
 public:
  Argument(Mode mode, const Decisions& decisions)
      : decisions_(decisions), is_proof_(mode == Mode::proving), is_recording_(is_proof_) {}

  void set_learning(bool is_learning) { is_recording_ = is_proof_ || is_learning; }

  [[nodiscard]] const std::vector<Step>& steps() const { return steps_; }
  /// When proving: one for each clause, by its number.
  [[nodiscard]] const std::vector<Lemma>& lemmas() const { return lemmas_; }

  /// Call it before the step's decisions are made.
  void add(Step step, std::span<const Vertex> set = {}) {
    if (is_recording_) {
      step.set.assign(set.begin(), set.end());
      step.decisions_before = decisions_.trail().size();
      steps_.push_back(std::move(step));
    }
  }
  void add_lemma(Lemma lemma) { lemmas_.push_back(std::move(lemma)); }

  void cut_back_to(std::size_t steps) { steps_.resize(steps); }
  void clear() {
    steps_.clear();
    lemmas_.clear();
  }

 private:
  const Decisions& decisions_;
  bool is_proof_;
  bool is_recording_;
  std::vector<Step> steps_;
  std::vector<Lemma> lemmas_;
};

}  // namespace knight::detail::exact
