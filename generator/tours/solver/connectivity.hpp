// A graph with a loop through every vertex stays in one piece when any one vertex is removed.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solver/state.hpp"

namespace knight::detail::exact {

/// Depth-first search by low points, over the vertices in need. A chain counts as one edge.
class Connectivity {
 public:
  explicit Connectivity(State& state) : state_(state) {}

  /// Whether the edges that are not banned fail that test. No used edges form a short loop.
  [[nodiscard]] bool falls_apart();

 private:
  struct Frame {
    Vertex vertex;
    Vertex earliest;            // The earliest time of a vertex that its branch has an edge to.
    std::span<const Arc> arcs;  // Those still to follow.
  };

  struct Cut {
    Vertex removed;
    Vertex cut_off;  // Without the other, its piece is apart from the rest.
  };

  [[nodiscard]] std::optional<Cut> find_cut(Vertex root);
  void enter(Vertex vertex);

  State& state_;
  Vertex time_ = 0;                 // How many vertices have been entered.
  std::vector<Vertex> entered_at_;  // 0 if it has not been.
  std::vector<Frame> stack_;
};

}  // namespace knight::detail::exact
