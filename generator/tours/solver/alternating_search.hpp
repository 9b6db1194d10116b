// Breadth-first search from one vertex for an alternating path or cycle: one whose edges are spare
// and held in turn.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "solver/state.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class AlternatingSearch {
 public:
  enum class Result { found, none, gave_up };

  explicit AlternatingSearch(State& state)
      : state_(state), seen_(state.graph.size()), came_by_(state.graph.size()) {}

  /// The shortest path from `root` to another vertex with room. Visits at most `limit` edges.
  Result find_path(Vertex root, std::size_t limit);
  /// The shortest cycle through a spare edge.
  Result find_cycle(Hop spare, std::size_t limit);

  /// The path or cycle that the last search found.
  [[nodiscard]] std::span<const Hop> found() const { return found_; }
  /// The vertices on the root's side that the last search reached.
  [[nodiscard]] std::span<const Vertex> reached() const { return reached_; }

 private:
  template <typename IsGoal>
  Result find(Vertex root, std::span<const Arc> first_arcs, std::size_t limit, IsGoal is_goal);
  void follow_held_edges(Vertex from);
  void visit(Hop hop);
  void trace_back(Vertex goal, Vertex root);

  State& state_;
  VertexSet seen_;
  std::vector<Hop> came_by_;
  std::vector<Vertex> reached_;
  std::vector<Hop> found_;
};

}  // namespace knight::detail::exact
