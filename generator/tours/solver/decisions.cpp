#include "solver/decisions.hpp"

#include <cassert>
#include <utility>

namespace knight::detail::exact {

Decisions::Decisions(const Graph& graph)
    : graph_(graph),
      edges_(graph.edge_count()),
      vertices_(graph.size()),
      uses_(graph.size()),
      by_need_(graph.size()),
      place_by_need_(graph.size()),
      in_need_(graph.size()),
      affected_(graph.size()),
      missing_(graph.size()) {
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    vertices_[vertex].far_end = vertex;
    by_need_[vertex] = vertex;
    place_by_need_[vertex] = vertex;
    affected_.insert(vertex);
  }
}

void Decisions::use(Hop hop) {
  assert(is_open(hop));
  edges_[hop.arc.edge] = Status::used;
  trail_.push_back(hop);
  --missing_;
  // The edge joins two chains into one, or closes a chain into a loop.
  const Vertex first = far_end(hop.from);
  const Vertex last = far_end(hop.arc.to);
  if (first == hop.arc.to && missing_ > 0) {
    short_loop_ = first;
  }
  vertices_[first].far_end = last;
  vertices_[last].far_end = first;
  affected_.insert(first);
  affected_.insert(last);
  take_edge(hop.from);
  take_edge(hop.arc.to);
}

void Decisions::ban(Hop hop) {
  assert(is_open(hop));
  edges_[hop.arc.edge] = Status::banned;
  trail_.push_back(hop);
  affected_.insert(hop.from);
  affected_.insert(hop.arc.to);
}

void Decisions::undo_to(std::size_t count) {
  while (trail_.size() > count) {
    const Hop hop = trail_.back();
    trail_.pop_back();
    if (is_used(hop.arc)) {
      ++missing_;
      give_back_edge(hop.from);
      give_back_edge(hop.arc.to);
    }
    edges_[hop.arc.edge] = Status::open;
  }
  affected_.clear();
  short_loop_.reset();
}

/// The edge is the newest on the trail.
inline void Decisions::take_edge(Vertex vertex) {
  uses_[vertex][uses_at(vertex).size()] = static_cast<std::uint32_t>(trail_.size() - 1);
  --vertices_[vertex].need;
  if (need(vertex) > 0) {
    return;
  }
  remove_from_need(vertex);
  if (graph_.is_hub(vertex)) {
    return;
  }
  for (const Arc lost : graph_.arcs(vertex)) {
    if (is_open(lost)) {
      affected_.insert(lost.to);
    }
  }
}

/// Undoes `take_edge`. Edges come back newest first, so the vertex is still where it was left in
/// `by_need_`, just past those in need.
inline void Decisions::give_back_edge(Vertex vertex) {
  ++vertices_[vertex].need;
  if (need(vertex) == 2) {
    vertices_[vertex].far_end = vertex;
  } else {
    // Inside the chain, it went on pointing to where its chain ended when it was an end.
    vertices_[far_end(vertex)].far_end = vertex;
    ++in_need_;
  }
}

inline void Decisions::remove_from_need(Vertex vertex) {
  --in_need_;
  const Vertex last = by_need_[in_need_];
  std::swap(by_need_[place_by_need_[vertex]], by_need_[in_need_]);
  std::swap(place_by_need_[vertex], place_by_need_[last]);
}

}  // namespace knight::detail::exact
