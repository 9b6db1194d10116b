// From a contradiction to a clause. The latest of its reasons are replaced by their own, until one
// alone is left from the latest assumption's level: the *first unique implication point*. With the
// others in place, that one can be made to fail at an earlier level.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/explaining.hpp"
#include "solver/history.hpp"
#include "solver/sparse_table.hpp"
#include "solver/state.hpp"

namespace knight::detail::exact {

struct Conflict {
  /// Facts that no tour meets all of, the latest first. None, if what is settled leaves no tour.
  std::vector<Fact> facts;
  /// Those, and all that were met on the way to them.
  std::vector<Fact> involved;
  /// The steps of the argument that lead from the facts to the contradiction, in order.
  std::vector<std::size_t> steps;
};

class ConflictAnalyser {
 public:
  ConflictAnalyser(State& state, History& history) : state_(state), history_(history) {}

  /// The last step of the argument is a contradiction, under an assumption.
  [[nodiscard]] Conflict analyse();

 private:
  /// Whether a fact follows from those of the clause that is being made.
  enum class Mark : std::uint8_t { unknown, follows, does_not_follow };

  void add_facts(std::span<const Fact> facts);
  [[nodiscard]] Fact take_latest();
  void replace_by_reasons(Fact fact);
  void drop_implied_facts();
  [[nodiscard]] bool is_implied(Fact fact, int depth_left);
  [[nodiscard]] bool follows(Fact fact, int depth_left);
  void mark(Fact fact, Mark mark);

  State& state_;
  History& history_;
  Explainer explainer_{state_, history_};
  Conflict conflict_;  // Until the end, its facts are a heap with the latest on top.
  SparseTable<Mark> marks_{state_.graph.edge_count()};
  std::vector<Edge> marked_;
};

}  // namespace knight::detail::exact
