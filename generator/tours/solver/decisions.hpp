// What is known about each edge, with an undo trail. Used edges form *chains*.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solver/graph.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

/// That an edge is used, or else that it is banned.
struct Condition {
  Hop hop;
  bool is_used = false;
};

[[nodiscard]] inline Condition opposite(Condition condition) {
  return {condition.hop, !condition.is_used};
}

class Decisions {
 public:
  explicit Decisions(const Graph& graph);

  /// How many more used edges the vertex needs.
  [[nodiscard]] int need(Vertex vertex) const { return vertices_[vertex].need; }
  /// For a vertex in need: the other end of its chain, or itself if it has none.
  [[nodiscard]] Vertex far_end(Vertex vertex) const { return vertices_[vertex].far_end; }
  /// For an arc from a vertex in need. The other edges of a vertex with two used ones count as
  /// banned without being visited.
  [[nodiscard]] bool is_open(Arc arc) const {
    return edges_[arc.edge] == Status::open && need(arc.to) > 0;
  }
  /// For a hop from any vertex.
  [[nodiscard]] bool is_open(Hop hop) const { return need(hop.from) > 0 && is_open(hop.arc); }
  [[nodiscard]] bool is_used(Arc arc) const { return edges_[arc.edge] == Status::used; }
  [[nodiscard]] bool is_banned(Hop hop) const { return !is_used(hop.arc) && !is_open(hop); }
  /// Neither a condition nor its opposite holds of an open edge.
  [[nodiscard]] bool holds(Condition condition) const {
    return condition.is_used ? is_used(condition.hop.arc) : is_banned(condition.hop);
  }
  /// False for an open edge, and for one that is banned only because a vertex is full.
  [[nodiscard]] bool is_on_trail(Arc arc) const { return edges_[arc.edge] != Status::open; }
  /// The places on the trail of the vertex's used edges, oldest first.
  [[nodiscard]] std::span<const std::uint32_t> uses_at(Vertex vertex) const {
    return {uses_[vertex].data(), static_cast<std::size_t>(2 - need(vertex))};
  }
  /// For a full vertex: the place of its second used edge.
  [[nodiscard]] std::size_t filled_at(Vertex vertex) const { return uses_[vertex][1]; }
  /// In no particular order. A decision spoils the span.
  [[nodiscard]] std::span<const Vertex> in_need() const { return {by_need_.data(), in_need_}; }
  /// How many more edges a tour needs.
  [[nodiscard]] std::size_t missing() const { return missing_; }
  /// A vertex of a loop of used edges that is no tour, if there is one.
  [[nodiscard]] std::optional<Vertex> short_loop() const { return short_loop_; }
  /// The decisions, oldest first.
  [[nodiscard]] const std::vector<Hop>& trail() const { return trail_; }
  /// The vertices at which a decision may have forced another.
  [[nodiscard]] VertexSet& affected() { return affected_; }

  /// The edge must be open.
  void use(Hop hop);
  void ban(Hop hop);
  /// Keeps this many decisions. They must have had no short loop.
  void undo_to(std::size_t count);

 private:
  enum class Status : std::uint8_t { open, used, banned };

  struct VertexState {
    int need = 2;
    Vertex far_end = 0;
  };

  void take_edge(Vertex vertex);
  void give_back_edge(Vertex vertex);
  void remove_from_need(Vertex vertex);

  const Graph& graph_;
  std::vector<Status> edges_;
  std::vector<VertexState> vertices_;
  std::vector<std::array<std::uint32_t, 2>> uses_;  // Apart from the above, which is read far more.
  // First the vertices in need, then the others, the latest first. So an undo only moves the
  // border.
  std::vector<Vertex> by_need_;
  std::vector<Vertex> place_by_need_;
  std::size_t in_need_;
  std::vector<Hop> trail_;
  VertexSet affected_;
  std::size_t missing_;
  std::optional<Vertex> short_loop_;
};

}  // namespace knight::detail::exact
