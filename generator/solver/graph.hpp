// The board as a graph in which the tours from one start are the Hamiltonian cycles: the cycles
// through every vertex.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "board/puzzle.hpp"

namespace knight::exact {

/// The squares that are no holes, numbered in square order, and then the link.
using Vertex = std::uint32_t;
using Edge = std::uint32_t;

/// An edge as seen from one of its ends.
struct Arc {
  Vertex to = 0;
  Edge edge = 0;
};

/// The squares, joined by knight moves, and the *link*: an extra vertex joined to the start and to
/// every square on which a tour could end.
class Graph {
 public:
  /// The start is the first square of the prefix, which must have one.
  explicit Graph(const Puzzle& puzzle);

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(arcs_.size()); }
  [[nodiscard]] std::size_t edge_count() const { return edge_count_; }
  [[nodiscard]] Vertex link() const { return static_cast<Vertex>(squares_.size()); }
  [[nodiscard]] Square square(Vertex vertex) const { return squares_[vertex]; }
  [[nodiscard]] Vertex vertex(Square square) const { return vertices_[index_of(board_, square)]; }
  /// The two must be joined.
  [[nodiscard]] Arc arc(Vertex from, Vertex to) const;
  /// In square order, with the link last.
  [[nodiscard]] std::span<const Arc> arcs(Vertex from) const { return arcs_[from]; }
  /// Every edge, except perhaps the one from the link to the start, joins the two sides.
  [[nodiscard]] bool on_first_side(Vertex vertex) const { return side_[vertex] == 0; }

 private:
  void join(Vertex a, Vertex b);

  Board board_;
  Tour squares_;
  std::vector<Vertex> vertices_;  // By index on the board; a hole has the link.
  std::vector<std::vector<Arc>> arcs_;
  std::vector<int> side_;
  Edge edge_count_ = 0;
};

}  // namespace knight::exact
