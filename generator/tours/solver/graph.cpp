#include "solver/graph.hpp"

#include <algorithm>
#include <cassert>
#include <numeric>

namespace knight::detail::exact {

Graph::Graph(const Puzzle& puzzle, std::span<const Square> starts)
    : board_(puzzle.board), squares_(squares_of(puzzle)), vertices_(area(board_), link()) {
  const bool has_entry = !starts.empty();
  const Square start = has_entry ? starts.front() : puzzle.prefix.at(0);
  constexpr std::size_t link_alone = 1;
  constexpr std::size_t link_to_entry = 3;  // With the vertex between them.
  const std::size_t extra_vertices = has_entry ? link_to_entry : link_alone;
  side_.resize(squares_.size() + extra_vertices);
  for (Vertex at = 0; at < link(); ++at) {
    vertices_[index_of(board_, square(at))] = at;
    side_[at] = static_cast<std::uint8_t>(colour(square(at)));
  }
  // The entry is opposite the first square, and the link opposite the last.
  side_[entry()] = static_cast<std::uint8_t>(1 - colour(start));
  const auto moves_to_link = static_cast<int>(squares_.size());
  side_[link()] = static_cast<std::uint8_t>((colour(start) + moves_to_link) % 2);

  const auto is_joined_to_link = [&](Square here) {
    if (has_entry) {
      return has_end_colour(puzzle, start, here) && puzzle.end.value_or(here) == here;
    }
    return here == start || may_join(puzzle, start, here);
  };
  std::vector<Ends> edges;
  constexpr std::size_t most_edges_a_square = knight_moves.size() / 2 + 1;
  edges.reserve(most_edges_a_square * squares_.size() + 2);
  for (Vertex from = 0; from < link(); ++from) {
    add_moves(from, edges);
    if (is_joined_to_link(square(from))) {
      edges.push_back({from, link()});
    }
  }
  for (const Square candidate : starts) {
    if (!puzzle.closed || closes(puzzle, candidate, puzzle.end.value())) {
      edges.push_back({vertex(candidate), entry()});
    }
  }
  for (Vertex at = link(); at < entry(); ++at) {
    edges.push_back({at, at + 1});
  }
  store(edges);
}

/// Those to larger squares.
void Graph::add_moves(Vertex from, std::vector<Ends>& edges) const {
  for (const Move move : knight_moves) {
    const Square to = square(from) + move;
    if (to > square(from) && contains(board_, to) && is_square(vertex(to))) {
      edges.push_back({from, vertex(to)});
    }
  }
}

Hop Graph::hop(Vertex from, Vertex to) const {
  const auto found = std::ranges::find(arcs(from), to, &Arc::to);
  assert(found != arcs(from).end());
  return {from, *found};
}

void Graph::store(const std::vector<Ends>& edges) {
  first_arc_.resize(size() + 1);
  for (const Ends ends : edges) {
    ++first_arc_[ends.smaller + 1];
    ++first_arc_[ends.larger + 1];
  }
  std::partial_sum(first_arc_.begin(), first_arc_.end(), first_arc_.begin());
  arcs_.resize(2 * edges.size());
  std::vector<Edge> next_arc = first_arc_;
  for (Edge edge = 0; edge < edges.size(); ++edge) {
    const Ends ends = edges[edge];
    arcs_[next_arc[ends.smaller]] = {ends.larger, edge};
    ++next_arc[ends.smaller];
    arcs_[next_arc[ends.larger]] = {ends.smaller, edge};
    ++next_arc[ends.larger];
  }
}

}  // namespace knight::detail::exact
