#include "facts.hpp"

#include <initializer_list>

namespace knight::detail::verify {

Facts::Facts(const Graph& graph)
    : graph_(&graph), edges_(graph.edge_count(), Status::open), needs_(graph.vertex_count(), 2) {}

Facts Facts::of_path(const Graph& graph, const Vertices& path) {
  Facts facts(graph);
  Vertex previous = graph.link();
  for (const Vertex square : path) {
    facts.use_if_open(graph.arc_between(square, previous).value());
    previous = square;
  }
  return facts;
}

Facts Facts::of_starts(const Graph& graph) {
  Facts facts(graph);
  for (const Arc arc : graph.arcs(graph.unnamed())) {
    facts.use_if_open(arc);
  }
  return facts;
}

void Facts::use_if_open(Arc arc) {
  if (!is_open(arc)) {
    return;
  }
  edges_[arc.edge] = Status::used;
  for (const Vertex end : {arc.from, arc.to}) {
    --needs_[end];
    if (needs_[end] == 0) {
      for (const Arc other : graph_->arcs(end)) {
        ban_if_open(other);
      }
    }
  }
}

void Facts::ban_if_open(Arc arc) {
  if (is_open(arc)) {
    edges_[arc.edge] = Status::banned;
  }
}

void Facts::meet_if_open(Condition condition) {
  if (condition.is_used) {
    use_if_open(condition.arc);
  } else {
    ban_if_open(condition.arc);
  }
}

}  // namespace knight::detail::verify
