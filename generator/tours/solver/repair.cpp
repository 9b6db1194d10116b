#include "solver/repair.hpp"

#include "solver/tuning.hpp"

namespace knight::detail::exact {

Repairer::Result Repairer::repair(std::uint64_t limit) {
  with_room_.clear();
  // Flips add to the changed vertices, but give none of them room.
  for (const Vertex vertex : state_.guess.changed().members()) {
    if (!repair_nearby(vertex)) {
      return Result::none;
    }
  }
  return repair_far_away(limit);
}

/// False if it shows that there is no cover.
bool Repairer::repair_nearby(Vertex vertex) {
  while (state_.guess.has_room(vertex)) {
    switch (search_.find_path(vertex, tuning::most_edges_in_nearby_repair)) {
      case Result::found:
        state_.guess.flip(search_.found());
        break;
      case Result::gave_up:
        with_room_.push_back(vertex);
        return true;
      case Result::none:
        // The reached vertices hold all that their neighbours can give, and still lack an edge.
        state_.argument.add({.rule = Rule::count}, search_.reached());
        return false;
    }
  }
  return true;
}

Repairer::Result Repairer::repair_far_away(std::uint64_t limit) {
  for (;;) {
    std::erase_if(with_room_, [this](Vertex vertex) { return !state_.guess.has_room(vertex); });
    if (with_room_.empty()) {
      return Result::found;
    }
    if (!far_search_) {
      far_search_.emplace(state_);
    }
    const Result result = far_search_->flip_paths(with_room_, limit);
    if (result == Result::none) {
      state_.argument.add({.rule = Rule::count}, far_search_->reached());
    }
    if (result != Result::found) {
      return result;
    }
  }
}

}  // namespace knight::detail::exact
