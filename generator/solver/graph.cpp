#include "solver/graph.hpp"

#include <algorithm>

namespace knight::exact {

Graph::Graph(const Puzzle& puzzle)
    : board_(puzzle.board),
      squares_(squares_of(puzzle)),
      vertices_(area(board_), link()),
      arcs_(squares_.size() + 1),
      side_(arcs_.size()) {
  for (Vertex at = 0; at < link(); ++at) {
    vertices_[index_of(board_, squares_[at])] = at;
    arcs_[at].reserve(knight_moves.size() + 1);
  }
  const Square start = puzzle.prefix.at(0);
  side_[link()] = (colour(start) + link()) % 2;  // Opposite the last square.
  for (Vertex from = 0; from < link(); ++from) {
    side_[from] = colour(square(from));
    for (const Move move : knight_moves) {
      const Square to = square(from) + move;
      if (to > square(from) && contains(board_, to) && vertex(to) != link()) {
        join(from, vertex(to));
      }
    }
    if (square(from) == start || may_join(puzzle, start, square(from))) {
      join(from, link());
    }
  }
}

Arc Graph::arc(Vertex from, Vertex to) const {
  return *std::ranges::find(arcs_[from], to, &Arc::to);
}

void Graph::join(Vertex a, Vertex b) {
  arcs_[a].push_back({b, edge_count_});
  arcs_[b].push_back({a, edge_count_});
  ++edge_count_;
}

}  // namespace knight::exact
