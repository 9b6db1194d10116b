// Cycle patching: flipping short alternating cycles to merge the loops of a cover into a tour.
// It works outward from where the guess has changed. Failure proves nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "solver/alternating_search.hpp"
#include "solver/loops.hpp"
#include "solver/state.hpp"
#include "solver/tuning.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class Merger {
 public:
  /// An open edge to another loop. Those of the link and the entry do not count: their many edges
  /// would hide the few that lead through a narrow gap.
  struct Exit {
    Hop hop;
    bool on_short_cycle = false;  // Though flipping it left no fewer loops.
  };

  Merger(State& state, AlternatingSearch& search);

  /// Returns whether one loop is left. The guess is a cover, and no used edges form a short loop.
  [[nodiscard]] bool merge(const tuning::Tactics& tactics);

  /// After a failure: some exits of the loop that would not merge, or none if it has none.
  [[nodiscard]] const std::vector<Exit>& exits() const { return exits_; }
  /// After a failure: a square of that loop.
  [[nodiscard]] Vertex square_of_loop() const;
  void forget_decided_exits();
  /// The hop is from a vertex in need.
  [[nodiscard]] bool is_exit(Hop hop);

 private:
  [[nodiscard]] bool is_on_main_loop(Vertex vertex);
  [[nodiscard]] Vertex nearest_in_need(Vertex seed);
  [[nodiscard]] bool merge_loop_of(Vertex seed);
  [[nodiscard]] bool merge_from(Vertex from);
  [[nodiscard]] bool walk_or_merge(Hop hop);
  [[nodiscard]] bool merge_across(Hop exit);
  void flip_found_cycle();

  State& state_;
  AlternatingSearch& search_;
  Loops loops_;
  VertexSet seeds_;  // Every loop but the main one has a seed.
  tuning::Tactics tactics_;
  VertexSet walk_;  // Vertices of the loop that is being merged, nearest to its seed first.
  std::uint64_t walked_loop_ = 0;  // Its name.
  std::vector<Exit> exits_;
};

}  // namespace knight::detail::exact
