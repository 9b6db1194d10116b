#include "search/cover.hpp"

namespace knight::exact {

void Cover::use(Vertex from, Arc arc) {
  if (state(arc) == EdgeState::spare) {
    make_room(from);
    make_room(arc.to);
    pick(from, arc);
  }
  states_[arc.edge] = EdgeState::used;
  for (const Vertex end : {from, arc.to}) {
    if (--vertices_[end].need > 0) {
      continue;
    }
    for (const Arc other : graph_->arcs(end)) {
      if (is_open(other)) {
        ban(end, other);
      }
    }
  }
}

void Cover::ban(Vertex from, Arc arc) {
  if (state(arc) == EdgeState::picked) {
    unpick(from, arc);
  }
  states_[arc.edge] = EdgeState::banned;
}

void Cover::pick(Vertex from, Arc arc) {
  states_[arc.edge] = EdgeState::picked;
  VertexState& near = vertices_[from];
  VertexState& far = vertices_[arc.to];
  near.held[near.held_count++] = arc;
  far.held[far.held_count++] = {from, arc.edge};
}

void Cover::unpick(Vertex from, Arc arc) {
  states_[arc.edge] = EdgeState::spare;
  for (const Vertex end : {from, arc.to}) {
    VertexState& vertex = vertices_[end];
    if (vertex.held[0].edge == arc.edge) {
      vertex.held[0] = vertex.held[1];
    }
    --vertex.held_count;
  }
}

void Cover::adopt_guess(const Cover& other) {
  for (std::size_t edge = 0; edge < states_.size(); ++edge) {
    const EdgeState theirs = other.states_[edge];
    const bool held = theirs == EdgeState::picked || theirs == EdgeState::used;
    const EdgeState guess = held ? EdgeState::picked : EdgeState::spare;
    states_[edge] = states_[edge] <= EdgeState::picked ? guess : states_[edge];
  }
  for (std::size_t vertex = 0; vertex < vertices_.size(); ++vertex) {
    vertices_[vertex].held = other.vertices_[vertex].held;
    vertices_[vertex].held_count = other.vertices_[vertex].held_count;
  }
}

void Cover::make_room(Vertex vertex) {
  if (const auto arcs = held(vertex); arcs.size() == 2) {
    unpick(vertex, arcs[state(arcs[0]) == EdgeState::picked ? 0 : 1]);
  }
}

}  // namespace knight::exact
