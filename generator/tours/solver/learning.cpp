#include "solver/learning.hpp"

#include <cassert>
#include <cstddef>

#include "solver/probing.hpp"

namespace knight::detail::exact {
namespace {

/// Adds the nearest vertices, by open edges and chains, until `near` has at least `size`. Returns
/// false if there are not so many.
bool spread(const State& state, VertexSet& near, std::size_t size) {
  for (std::size_t next = 0; next < near.size() && near.size() < size; ++next) {
    const Vertex from = near.members()[next];
    if (!state.graph.is_square(from) || state.decisions.need(from) == 0) {
      continue;
    }
    near.insert(state.decisions.far_end(from));
    for (const Arc arc : state.graph.arcs(from)) {
      if (state.decisions.is_open(arc)) {
        near.insert(arc.to);
      }
    }
  }
  return near.size() >= size;
}

}  // namespace

void Learner::learn_from_failure(Vertex head, std::uint64_t cost) {
  if (brancher_.was_hard()) {
    probe_suspects(cost);
  }
  if (brancher_.was_costly()) {
    wasted_since_ends_ += cost;
    test_ends_if_due(head);
  }
  wasted_since_components_ += cost;
  find_components_if_due();
}

void Learner::test_ends_if_due(Vertex head) {
  constexpr std::uint64_t times_their_cost = 2;
  if (wasted_since_ends_ <= times_their_cost * cost_of_ends_) {
    return;
  }
  const std::uint64_t spent_before = state_.effort.spent();
  ban_ends_near(head, wasted_since_ends_);
  // Its set of vertices takes time by the size of the graph, which is not counted as effort.
  cost_of_ends_ = state_.graph.size() + (state_.effort.spent() - spent_before);
  wasted_since_ends_ = 0;
}

void Learner::find_components_if_due() {
  constexpr std::uint64_t waste_a_vertex = 64;
  if (wasted_since_components_ > waste_a_vertex * state_.graph.size()) {
    deducer_.follow_path_over_whole_board();
    wasted_since_components_ = 0;
  }
}

void Learner::probe_suspects(std::uint64_t most_effort) {
  [[maybe_unused]] const bool possible = probe(state_, deducer_, brancher_.suspects(), most_effort);
  assert(possible);  // The guess is a tour.
  deducer_.return_to_tour(state_.decisions.trail().size());
}

/// Many moves leave a dead end behind, where the tour must then end. If a narrow place far away
/// rules that out, each of them takes the same hard test. Here one test serves for all the squares
/// near the head, and then for more and more of them.
void Learner::ban_ends_near(Vertex head, std::uint64_t most_effort) {
  constexpr std::size_t first_size = 32;
  constexpr std::size_t growth = 4;
  const Vertex link = state_.graph.link();
  if (state_.decisions.need(link) == 0) {  // The end is known.
    return;
  }
  VertexSet near(state_.graph.size());
  near.insert(head);
  for (std::size_t size = first_size; state_.decisions.need(link) > 0; size *= growth) {
    if (!spread(state_, near, size) || may_end_in(near, most_effort)) {
      return;
    }
    for (const Arc to_last : state_.graph.arcs(link)) {
      if (state_.decisions.is_open(to_last) && near.contains(to_last.to)) {
        state_.decisions.ban({link, to_last});
      }
    }
    deducer_.follow_path();
  }
}

/// False only if a test shows that no tour ends on one of them. A tour that it finds becomes the
/// guess. Any tour through the path will do as that, since the squares passed over have none.
bool Learner::may_end_in(const VertexSet& squares, std::uint64_t most_effort) {
  const Vertex link = state_.graph.link();
  const std::size_t decisions_before = state_.decisions.trail().size();
  state_.effort.spend(state_.graph.arcs(link).size());
  for (const Arc to_last : state_.graph.arcs(link)) {
    if (state_.decisions.is_open(to_last) && !squares.contains(to_last.to)) {
      state_.decisions.ban({link, to_last});
    }
  }
  const Verdict verdict = brancher_.test(most_effort);
  deducer_.return_to_tour(decisions_before);
  return verdict != Verdict::none;
}

}  // namespace knight::detail::exact
