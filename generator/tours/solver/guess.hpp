// A guess at the tour, in which each vertex *holds* up to two edges. It holds every used edge and
// no banned one. With two everywhere it is a *cover*, or 2-factor: loops through all the vertices.
#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <vector>

#include "solver/decisions.hpp"
#include "solver/graph.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class Guess {
 public:
  /// The checkpoint that `commit` makes.
  static constexpr std::size_t last_commit = 0;

  explicit Guess(Vertex size);

  [[nodiscard]] std::span<const Arc> held(Vertex vertex) const {
    return {now_[vertex].arcs.data(), now_[vertex].count};
  }
  [[nodiscard]] bool has_room(Vertex vertex) const { return now_[vertex].count < 2; }
  [[nodiscard]] bool holds(Hop hop) const {
    const Held& at = now_[hop.from];
    return (at.count > 0 && at.arcs[0].to == hop.arc.to) ||
           (at.count > 1 && at.arcs[1].to == hop.arc.to);
  }
  /// The vertices whose edges have changed since the caller cleared this set; at first, all.
  [[nodiscard]] VertexSet& changed() { return changed_; }

  /// Both ends must have room.
  void pick(Hop hop);
  void drop(Hop hop);
  /// Swaps spare and held along an alternating path or cycle, given in order. Its inner vertices
  /// hold as many edges as before. A second call swaps them back.
  void flip(std::span<const Hop> hops);
  /// Picks or drops what it must for the decisions on the trail from place `first` on.
  void obey(const Decisions& decisions, std::size_t first);

  /// A journal of the changes lets `restore` go back to any checkpoint since the last `commit`.
  [[nodiscard]] std::size_t checkpoint();
  void restore(std::size_t checkpoint);
  void commit();

 private:
  struct Held {
    std::array<Arc, 2> arcs;
    Vertex count = 0;
  };

  struct Change {
    Vertex vertex;
    Held before;
  };

  void make_room(Vertex vertex, const Decisions& decisions);
  Held& edit(Vertex vertex);

  std::vector<Held> now_;
  std::vector<Change> journal_;
  VertexSet in_journal_;  // Since the last checkpoint.
  VertexSet changed_;
};

}  // namespace knight::detail::exact
