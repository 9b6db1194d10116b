#include "solver/merging.hpp"

#include <algorithm>
#include <cassert>

namespace knight::detail::exact {

Merger::Merger(State& state, AlternatingSearch& search)
    : state_(state),
      search_(search),
      loops_(state.graph.size()),
      seeds_(state.graph.size()),
      walk_(state.graph.size()) {}

bool Merger::merge(const tuning::Tactics& tactics) {
  tactics_ = tactics;
  loops_.update(state_.guess, seeds_);
  while (loops_.count() > 1) {
    assert(!seeds_.empty());
    const Vertex seed = seeds_.members().back();
    if (is_on_main_loop(seed)) {
      seeds_.take_newest();
    } else if (!merge_loop_of(seed)) {
      return false;
    }
  }
  seeds_.clear();
  return true;
}

/// The walk may have begun at the link or the entry. Squares are numbered before those, and every
/// vertex in need holds an edge to one.
Vertex Merger::square_of_loop() const {
  const std::span<const Arc> held = state_.guess.held(walk_.members().front());
  return std::min(held[0].to, held[1].to);
}

void Merger::forget_decided_exits() {
  std::erase_if(exits_, [this](const Exit& exit) { return !state_.decisions.is_open(exit.hop); });
}

bool Merger::is_exit(Hop hop) {
  if (!state_.graph.is_move(hop) || !is_spare(state_, hop)) {
    return false;
  }
  const Loops::Loop near = loops_.of(hop.from);
  const Loops::Loop far = loops_.of(hop.arc.to);
  return near.name != far.name;
}

/// Whether its loop has more than half of the vertices that are not on the path. The others are
/// merged into that one, since a walk round them is shorter.
bool Merger::is_on_main_loop(Vertex vertex) {
  const Loops::Loop loop = loops_.of(vertex);
  const bool has_path = loop.name == loops_.of(state_.graph.link()).name;
  const std::size_t off_path = loop.size - (has_path ? state_.path_length : 0);
  return 2 * off_path > state_.graph.size() - state_.path_length;
}

/// Goes both ways along the seed's chain.
Vertex Merger::nearest_in_need(Vertex seed) {
  walk_.clear();
  walk_.insert(seed);
  for (std::size_t next = 0;; ++next) {
    const Vertex vertex = walk_.members()[next];
    if (state_.decisions.need(vertex) > 0) {
      return vertex;
    }
    for (const Arc arc : state_.guess.held(vertex)) {
      walk_.insert(arc.to);
    }
  }
}

/// Walks over the loop's vertices in need, and tries their exits.
bool Merger::merge_loop_of(Vertex seed) {
  const Vertex first = nearest_in_need(seed);
  exits_.clear();
  walk_.clear();
  walk_.insert(first);
  walked_loop_ = loops_.of(first).name;
  std::size_t after_first_exit = 0;
  for (std::size_t next = 0; next < walk_.size(); ++next) {
    const Vertex from = walk_.members()[next];
    for (const Arc held : state_.guess.held(from)) {
      walk_.insert(state_.decisions.is_used(held) ? state_.decisions.far_end(from) : held.to);
    }
    if (state_.graph.is_square(from) && merge_from(from)) {
      return true;
    }
    if (!exits_.empty()) {
      ++after_first_exit;
    }
    if (exits_.size() >= tactics_.exits ||
        after_first_exit > tuning::most_vertices_after_first_exit) {
      break;
    }
  }
  return false;
}

/// Tries the exits of one vertex. Its other spare edges take the walk further, which keeps it near
/// the seed on the board, however the loop winds.
bool Merger::merge_from(Vertex from) {
  state_.effort.spend(state_.graph.arcs(from).size());
  return std::ranges::any_of(state_.graph.arcs(from), [this, from](Arc arc) {
    return walk_or_merge({from, arc});
  });
}

/// Returns whether it has merged.
bool Merger::walk_or_merge(Hop hop) {
  const Vertex to = hop.arc.to;
  if (walk_.contains(to) || !state_.graph.is_square(to) || !is_spare(state_, hop)) {
    return false;
  }
  if (loops_.of(to).name == walked_loop_) {
    walk_.insert(to);
    return false;
  }
  return merge_across(hop);
}

/// If it fails, it notes the exit.
bool Merger::merge_across(Hop exit) {
  const AlternatingSearch::Result result = search_.find_cycle(exit, tactics_.edges_an_exit);
  const bool on_short_cycle = result == AlternatingSearch::Result::found;
  if (on_short_cycle) {
    const std::size_t loops_before = loops_.count();
    flip_found_cycle();
    if (loops_.count() < loops_before) {
      return true;
    }
    flip_found_cycle();  // Back again, which may rename the loop.
    walked_loop_ = loops_.of(exit.from).name;
  }
  exits_.push_back({exit, on_short_cycle});
  return false;
}

void Merger::flip_found_cycle() {
  state_.guess.flip(search_.found());
  loops_.update(state_.guess, seeds_);
}

}  // namespace knight::detail::exact
