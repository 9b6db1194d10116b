// How much each edge has been involved in recent conflicts. Assuming the most active exit leads the
// search to the narrow place of a puzzle.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/graph.hpp"
#include "solver/history.hpp"
#include "solver/sparse_table.hpp"

namespace knight::detail::exact {

class Activity {
 public:
  struct Entry {
    Hop hop;
    std::uint64_t activity = 0;
  };

  explicit Activity(const Graph& graph) : graph_(graph), is_involved_(graph.edge_count()) {}

  void note_conflict(std::span<const Fact> involved);

  /// The edges between squares that have any activity, the most active first.
  [[nodiscard]] const std::vector<Entry>& ranking() const { return ranking_; }

 private:
  static constexpr std::uint64_t scale = 1 << 20;  // Whole numbers fade alike in every build.

  void fade();

  const Graph& graph_;
  std::vector<Entry> ranking_;
  SparseTable<bool> is_involved_;  // By edge, while a conflict is noted.
  std::uint64_t amount_ = scale;   // What the next conflict adds.
};

}  // namespace knight::detail::exact
