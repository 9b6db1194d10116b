// What a failed test finds is undone with its move, so the same thing could be found again at every
// step of the path. After costly failures, this looks for what follows from the path alone, which
// holds for good. It probes after each hard test. Its two other ways wait until failures have cost
// more than they would.
#pragma once

#include <cstdint>

#include "solver/branching.hpp"
#include "solver/deduction.hpp"
#include "solver/state.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class Learner {
 public:
  Learner(State& state, Deducer& deducer, Brancher& brancher)
      : state_(state), deducer_(deducer), brancher_(brancher) {}

  /// The last test, of a move from `head`, has failed at this cost and has been undone.
  void learn_from_failure(Vertex head, std::uint64_t cost);

 private:
  void probe_suspects(std::uint64_t most_effort);
  void test_ends_if_due(Vertex head);
  void find_components_if_due();
  void ban_ends_near(Vertex head, std::uint64_t most_effort);
  [[nodiscard]] bool may_end_in(const VertexSet& squares, std::uint64_t most_effort);

  State& state_;
  Deducer& deducer_;
  Brancher& brancher_;
  std::uint64_t wasted_since_components_ = 0;
  std::uint64_t wasted_since_ends_ = 0;
  std::uint64_t cost_of_ends_ = state_.graph.size();  // Of the last ban_ends_near.
};

}  // namespace knight::detail::exact
