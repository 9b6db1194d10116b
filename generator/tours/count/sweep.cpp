#include "count/sweep.hpp"

#include <algorithm>
#include <utility>

namespace knight::detail::counting {

Sweep sweep_of(const CycleProblem& problem, const Side& side, const std::vector<Vertex>& cut) {
  Frontier frontier(problem, side.hand);
  const auto slots_of = [&frontier](Edge edge) {
    return SlotPair{frontier.enter(edge[0]), frontier.enter(edge[1])};
  };
  Sweep sweep;
  if (problem.given_edge && side.hand == Hand::left) {
    sweep.given_edge = slots_of(*problem.given_edge);
  }
  // An edge to the link is decided as soon as its square has a slot, while the layers are small.
  std::vector<Edge> waiting = side.link_edges;
  const auto decide_link_edges = [&] {
    std::vector<Edge> later;
    for (const Edge edge : waiting) {
      if (frontier.has_met(edge[0]) && frontier.has_met(edge[1])) {
        sweep.steps.push_back({.link_edge = slots_of(edge)});
      } else {
        later.push_back(edge);
      }
    }
    waiting = std::move(later);
  };
  for (const Vertex vertex : side.inner) {
    sweep.steps.push_back(frontier.settle(vertex));
    decide_link_edges();
  }
  for (const Vertex vertex : cut) {
    sweep.cut.push_back(frontier.enter(vertex));
  }
  decide_link_edges();
  for (const Edge edge : side.cut_moves) {
    sweep.cut_moves.push_back(slots_of(edge));
  }
  sweep.slots = frontier.slots_used();
  return sweep;
}

Frontier::Frontier(const CycleProblem& problem, Hand hand)
    : problem_(problem), vertices_(problem.neighbours.size()) {
  if (problem.given_edge) {
    for (const Vertex end : *problem.given_edge) {
      vertices_[end].has_given_edge = true;
      if (hand == Hand::left) {
        enter(end);
        vertices_[end].edges_offered = 1;
      } else {
        vertices_[end].most_edges = 1;
      }
    }
  }
  if (const std::optional<Vertex> link = problem.link()) {
    enter(*link);
  }
}

Step Frontier::settle(Vertex vertex) {
  Step step{enter(vertex)};
  for (const Vertex neighbour : problem_.neighbours[vertex]) {
    if (!vertices_[neighbour].is_settled) {
      ++vertices_[neighbour].edges_offered;
      step.later_neighbours.push_back(
          {enter(neighbour), least_edges(neighbour), vertices_[neighbour].most_edges});
    }
  }
  vertices_[vertex].is_settled = true;
  occupants_[step.settled].reset();
  --size_;
  return step;
}

Slot Frontier::enter(Vertex vertex) {
  if (const std::optional<Slot> slot = vertices_[vertex].slot) {
    return *slot;
  }
  Slot slot = 0;
  while (slot < occupants_.size() && occupants_[slot]) {
    ++slot;
  }
  if (slot == occupants_.size()) {
    occupants_.emplace_back();
  }
  occupants_[slot] = vertex;
  vertices_[vertex].slot = slot;
  ++size_;
  return slot;
}

int Frontier::newcomers_with(Vertex vertex) const {
  int newcomers = has_met(vertex) ? 0 : 1;
  for (const Vertex neighbour : problem_.neighbours[vertex]) {
    newcomers += has_met(neighbour) ? 0 : 1;
  }
  return newcomers;
}

std::vector<Vertex> Frontier::members() const {
  std::vector<Vertex> all;
  for (const std::optional<Vertex> occupant : occupants_) {
    if (occupant) {
      all.push_back(*occupant);
    }
  }
  return all;
}

double Frontier::estimate_patterns() const {
  double product = 1;
  for (const std::optional<Vertex> occupant : occupants_) {
    if (occupant) {
      const VertexState& state = vertices_[*occupant];
      const unsigned most_edges = std::min(state.most_edges, state.edges_offered);
      product *= state.has_given_edge ? 2 : most_edges - least_edges(*occupant) + 1;
    }
  }
  return product;
}

unsigned Frontier::least_edges(Vertex vertex) const {
  const VertexState& state = vertices_[vertex];
  const std::size_t edges = problem_.neighbours[vertex].size() + (state.has_given_edge ? 1 : 0);
  const std::size_t to_come = edges - state.edges_offered;
  return to_come >= 2 ? 0 : 2 - static_cast<unsigned>(to_come);
}

}  // namespace knight::detail::counting
