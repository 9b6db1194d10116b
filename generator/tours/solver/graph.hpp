// The board as a graph in which the tours are the Hamiltonian cycles: those through every vertex.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "board/puzzle.hpp"

namespace knight::detail::exact {

/// The squares that are no holes, numbered in square order, and then the link.
using Vertex = std::uint32_t;
using Edge = std::uint32_t;

/// An edge as seen from one of its ends.
struct Arc {
  Vertex to = 0;
  Edge edge = 0;
};

/// An arc, with the vertex that it is seen from.
struct Hop {
  Vertex from = 0;
  Arc arc;
};

/// The squares, joined by knight moves, and the *link*: an extra vertex joined to the start and to
/// every square on which a tour could end. For a set of starts, the link leads by way of one more
/// vertex to the *entry*, which is joined to each of them. docs/proofs.md defines the same graphs.
class Graph {
 public:
  /// `starts` are of one colour. If there are none, the puzzle's prefix gives the start.
  Graph(const Puzzle& puzzle, std::span<const Square> starts);

  [[nodiscard]] Vertex size() const { return static_cast<Vertex>(side_.size()); }
  [[nodiscard]] std::size_t edge_count() const { return arcs_.size() / 2; }
  [[nodiscard]] Vertex link() const { return static_cast<Vertex>(squares_.size()); }
  /// With one start, this is the link.
  [[nodiscard]] Vertex entry() const { return size() - 1; }
  [[nodiscard]] bool is_square(Vertex vertex) const { return vertex < link(); }
  /// Whether both its ends are squares.
  [[nodiscard]] bool is_move(Hop hop) const { return is_square(hop.from) && is_square(hop.arc.to); }
  [[nodiscard]] Square square(Vertex vertex) const { return squares_[vertex]; }
  [[nodiscard]] Vertex vertex(Square square) const { return vertices_[index_of(board_, square)]; }
  /// In the order of the vertices that they lead to.
  [[nodiscard]] std::span<const Arc> arcs(Vertex from) const {
    return {arcs_.data() + first_arc_[from], arcs_.data() + first_arc_[from + 1]};
  }
  /// The two must be joined.
  [[nodiscard]] Hop hop(Vertex from, Vertex to) const;
  /// The link and the entry may have edges to half the board, which a local step must not visit.
  [[nodiscard]] bool is_hub(Vertex vertex) const {
    constexpr std::size_t to_link_and_entry = 2;
    return arcs(vertex).size() > knight_moves.size() + to_link_and_entry;
  }
  /// Every edge joins the two sides, but for those at the link that are used from the outset.
  [[nodiscard]] bool on_first_side(Vertex vertex) const { return side_[vertex] == 0; }

 private:
  struct Ends {
    Vertex smaller;
    Vertex larger;
  };

  void add_moves(Vertex from, std::vector<Ends>& edges) const;
  void store(const std::vector<Ends>& edges);

  Board board_;
  Tour squares_;
  std::vector<Vertex> vertices_;  // By index on the board; a hole has the link.
  std::vector<std::uint8_t> side_;
  std::vector<Arc> arcs_;
  std::vector<Edge> first_arc_;  // For each vertex, its place among the arcs.
};

}  // namespace knight::detail::exact
