// Alternating paths between vertices with room that lie far apart. A breadth-first tree grows from
// each of them, and where trees from the two sides of the graph meet there is such a path.
//
// The side that has cost less grows next. So a search never crosses the board if the other side is
// shut in, and the edges of a hub are seldom read: the other side finds the hub first.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/alternating_search.hpp"
#include "solver/state.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class TwoSidedSearch {
 public:
  using Result = AlternatingSearch::Result;

  explicit TwoSidedSearch(State& state);

  /// `roots` are all the vertices with room. Flips at most one path for each. Gives up once it has
  /// visited more than `limit` edges.
  [[nodiscard]] Result flip_paths(std::span<const Vertex> roots, std::uint64_t limit);

  /// If it found none: all that the roots of one side can reach on that side.
  [[nodiscard]] std::span<const Vertex> reached() const { return forests_[growing_].reached; }

 private:
  /// The trees whose roots are on one side.
  struct Forest {
    std::vector<Vertex> reached;  // On that side.
    std::size_t grown = 0;        // From how many of those it has gone on.
    std::uint64_t cost = 0;
  };

  struct Node {
    Hop came_by;
    Vertex root = 0;
  };

  void plant(std::span<const Vertex> roots);
  [[nodiscard]] std::uint64_t cost_after_growing(const Forest& forest) const;
  void grow_from(Vertex from);
  [[nodiscard]] bool is_finished(Vertex vertex) const;
  void visit(Hop hop);
  void flip_if_trees_meet(Hop hop);
  void trace_back(Vertex from);

  State& state_;
  std::array<Forest, 2> forests_;
  std::size_t growing_ = 0;  // Which of them.
  VertexSet seen_;
  std::vector<Node> nodes_;
  VertexSet finished_roots_;  // A flip spoils the two trees that it runs through.
  std::vector<Hop> path_;
};

}  // namespace knight::detail::exact
