// A sweep goes through one side of the cut. To *settle* a vertex is to give it the edges that it
// still lacks, from those to later vertices. The *frontier* is the vertices that are not settled
// but are next to one that is. Each has a *slot*, which is used again once it is settled.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <vector>

#include "count/cycles.hpp"

namespace knight::detail::counting {

using Slot = unsigned;
using SlotPair = std::array<Slot, 2>;

struct Neighbour {
  Slot slot = 0;
  /// With fewer edges than this after the step, it could no longer get two.
  unsigned least_edges = 0;
  unsigned most_edges = 2;  // 1 if the other side gives it the given edge.
};

/// It settles a vertex, or else decides one edge from the link to a vertex of the cut.
struct Step {
  Slot settled = 0;
  std::vector<Neighbour> later_neighbours{};
  std::optional<SlotPair> link_edge{};
};

/// The left side has the given edge.
enum class Hand { left, right };

/// The part of the graph that one sweep decides.
struct Side {
  Hand hand;
  std::vector<Vertex> inner{};     // In the order in which they are settled.
  std::vector<Edge> cut_moves{};   // Its share of the moves between two squares of the cut,
  std::vector<Edge> link_edges{};  // and of the edges from such a square to the link.
};

/// A side in terms of slots.
struct Sweep {
  std::optional<SlotPair> given_edge{};
  std::vector<Step> steps{};
  std::vector<SlotPair> cut_moves{};
  std::vector<Slot> cut{};  // The slot of each vertex of the cut.
  std::size_t slots = 0;
};

[[nodiscard]] Sweep sweep_of(const CycleProblem& problem, const Side& side,
                             const std::vector<Vertex>& cut);

/// Follows one order, vertex by vertex.
class Frontier {
 public:
  /// The link is in it from the outset, and on the left the ends of the given edge.
  Frontier(const CycleProblem& problem, Hand hand);

  Step settle(Vertex vertex);
  /// Gives the vertex the first free slot, unless it has one.
  Slot enter(Vertex vertex);

  /// Whether it is a member, or was one.
  [[nodiscard]] bool has_met(Vertex vertex) const { return vertices_[vertex].slot.has_value(); }
  /// How many would enter if the vertex were settled next.
  [[nodiscard]] int newcomers_with(Vertex vertex) const;
  [[nodiscard]] std::vector<Vertex> members() const;
  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t slots_used() const { return occupants_.size(); }
  /// More than there are: it multiplies how many numbers of edges each member may have by now. An
  /// end of the given edge counts as 2, for the states that it adds.
  [[nodiscard]] double estimate_patterns() const;

 private:
  struct VertexState {
    unsigned edges_offered = 0;  // By settled vertices, and the given edge if this side has it.
    unsigned most_edges = 2;
    bool has_given_edge = false;  // On either side.
    std::optional<Slot> slot{};
    bool is_settled = false;
  };

  [[nodiscard]] unsigned least_edges(Vertex vertex) const;

  const CycleProblem& problem_;
  std::vector<VertexState> vertices_;
  std::vector<std::optional<Vertex>> occupants_;  // Of each slot.
  std::size_t size_ = 0;
};

}  // namespace knight::detail::counting
