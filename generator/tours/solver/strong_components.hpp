// Covers differ only by alternating cycles. Those are the cycles of the residual graph, in which
// spare edges lead from the first side to the second and held edges lead back. So all covers agree
// on an edge between two of its strong components.
#pragma once

#include <span>
#include <vector>

#include "solver/state.hpp"

namespace knight::detail::exact {

/// Tarjan's algorithm, over the vertices in need. It finishes a component after all those that it
/// leads to.
class StrongComponents {
 public:
  explicit StrongComponents(State& state) : state_(state) {}

  /// Decides every edge between two components, as the guess has it. The guess is a cover.
  void decide_edges_between();

 private:
  struct Node {
    Vertex entered_at = 0;  // 0 if it has not been.
    Vertex component = 0;   // 0 until that is finished.
  };

  struct Frame {
    Vertex vertex;
    Vertex earliest;            // The earliest time of an unfinished vertex that it leads back to.
    std::span<const Arc> arcs;  // Those still to follow.
  };

  void find_components();
  void explore(Vertex root);
  void enter(Vertex vertex);
  void leave();
  void cut_off(std::span<const Vertex> component);

  State& state_;
  Vertex time_ = 0;  // How many vertices have been entered.
  std::vector<Node> nodes_;
  std::vector<Frame> stack_;
  std::vector<Vertex> unfinished_;
  std::vector<Vertex> finished_;    // Component by component.
  std::vector<Vertex> first_side_;  // Of the component that is being cut off.
  std::vector<Hop> border_;         // Its open edges to the others.
};

}  // namespace knight::detail::exact
