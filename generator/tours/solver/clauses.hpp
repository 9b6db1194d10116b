// What has been learned. A *clause* is a list of conditions that no tour through the path meets all
// of. Once all but one hold, that one must fail.
//
// Only the first two conditions of a clause are *watched*. While neither holds the clause can
// decide nothing, so it is read only when one of them comes to hold. Undoing a decision takes no
// work.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <vector>

#include "solver/argument.hpp"
#include "solver/decisions.hpp"
#include "solver/effort.hpp"
#include "solver/graph.hpp"
#include "solver/sparse_table.hpp"
#include "solver/tuning.hpp"

namespace knight::detail::exact {

using Clause = std::vector<Condition>;

class Clauses {
 public:
  Clauses(const Graph& graph, Decisions& decisions, Argument& argument, Effort& effort);

  /// By their numbers, which count from 0. One that has been dropped is empty.
  [[nodiscard]] const std::vector<Clause>& all() const { return clauses_; }

  /// The first condition is open, and is made to fail. The others hold, the second the latest.
  void learn(Clause clause);
  /// Makes the decisions that the clauses force. False if all the conditions of one hold.
  [[nodiscard]] bool propagate();
  /// Call it when the trail is cut back to so many decisions.
  void undo_to(std::size_t decisions) { propagated_ = std::min(propagated_, decisions); }

  /// Drops what the decisions have settled, and the longer clauses if there are many. No
  /// assumption may be open.
  void tidy();
  /// Drops all, and numbers the next from 0.
  void forget();

 private:
  using Numbers = std::vector<std::size_t>;

  [[nodiscard]] Numbers& watchers_of(Condition condition);
  void watch(std::size_t number);
  [[nodiscard]] Numbers unwatch_all();
  void drop_settled_conditions(Clause& clause);
  [[nodiscard]] bool propagate_decision(std::size_t place);
  [[nodiscard]] bool propagate_bans_at(Vertex full);
  [[nodiscard]] bool visit_watchers(Condition met);
  [[nodiscard]] bool watch_another(std::size_t number);
  [[nodiscard]] bool make_first_fail(std::size_t number);

  const Graph& graph_;
  Decisions& decisions_;
  Argument& argument_;
  Effort& effort_;
  std::vector<Clause> clauses_;
  Numbers watched_;  // Those that have two conditions or more.
  // For each edge: the clauses that watch for its ban, and those that watch for its use.
  SparseTable<std::array<Numbers, 2>> watchers_;
  std::size_t propagated_ = 0;  // How many of the decisions.
  std::size_t most_clauses_ = tuning::most_clauses_at_first;
};

}  // namespace knight::detail::exact
