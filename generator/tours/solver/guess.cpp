#include "solver/guess.hpp"

#include <cassert>
#include <initializer_list>

namespace knight::detail::exact {

Guess::Guess(Vertex size) : now_(size), in_journal_(size), changed_(size) {
  for (Vertex vertex = 0; vertex < size; ++vertex) {
    changed_.insert(vertex);
  }
}

void Guess::pick(Hop hop) {
  assert(!holds(hop) && has_room(hop.from) && has_room(hop.arc.to));
  Held& near = edit(hop.from);
  Held& far = edit(hop.arc.to);
  near.arcs[near.count] = hop.arc;
  ++near.count;
  far.arcs[far.count] = {hop.from, hop.arc.edge};
  ++far.count;
}

void Guess::drop(Hop hop) {
  assert(holds(hop));
  for (const Vertex end : {hop.from, hop.arc.to}) {
    Held& at = edit(end);
    if (at.arcs[0].edge == hop.arc.edge) {
      at.arcs[0] = at.arcs[1];
    }
    --at.count;
  }
}

void Guess::flip(std::span<const Hop> hops) {
  const std::size_t first_held = holds(hops.front()) ? 0 : 1;
  const std::size_t first_spare = 1 - first_held;
  for (std::size_t i = first_held; i < hops.size(); i += 2) {
    drop(hops[i]);
  }
  for (std::size_t i = first_spare; i < hops.size(); i += 2) {
    pick(hops[i]);
  }
}

void Guess::obey(const Decisions& decisions, std::size_t first) {
  for (const Hop hop : std::span(decisions.trail()).subspan(first)) {
    if (holds(hop) && !decisions.is_used(hop.arc)) {
      drop(hop);
    } else if (!holds(hop) && decisions.is_used(hop.arc)) {
      make_room(hop.from, decisions);
      make_room(hop.arc.to, decisions);
      pick(hop);
    }
  }
}

void Guess::make_room(Vertex vertex, const Decisions& decisions) {
  if (!has_room(vertex)) {
    const std::span<const Arc> arcs = held(vertex);
    const Arc not_used = decisions.is_used(arcs[0]) ? arcs[1] : arcs[0];
    drop({vertex, not_used});
  }
}

std::size_t Guess::checkpoint() {
  in_journal_.clear();
  return journal_.size();
}

void Guess::restore(std::size_t checkpoint) {
  while (journal_.size() > checkpoint) {
    const Change& change = journal_.back();
    now_[change.vertex] = change.before;
    changed_.insert(change.vertex);
    journal_.pop_back();
  }
  in_journal_.clear();
}

void Guess::commit() {
  journal_.clear();
  in_journal_.clear();
}

Guess::Held& Guess::edit(Vertex vertex) {
  if (!in_journal_.contains(vertex)) {
    in_journal_.insert(vertex);
    journal_.push_back({vertex, now_[vertex]});
  }
  changed_.insert(vertex);
  return now_[vertex];
}

}  // namespace knight::detail::exact
