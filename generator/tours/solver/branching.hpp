// The exact test: is there a tour that meets the decisions? Where deduction leaves that open, it
// assumes an edge, and bans it if that fails.
#pragma once

#include <cstddef>
#include <cstdint>
#include <random>

#include "solver/conflict_weights.hpp"
#include "solver/deduction.hpp"
#include "solver/state.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {

class Brancher {
 public:
  Brancher(State& state, Deducer& deducer)
      : state_(state), deducer_(deducer), suspects_(state.graph.size()) {}

  /// With `tour`, that is the committed guess. It is `undecided` only if a restart finds that it
  /// has spent more than `most_effort`. It leaves no assumption open.
  [[nodiscard]] Verdict test(std::uint64_t most_effort = Effort::unlimited);

  /// Whether the last test had to restart.
  [[nodiscard]] bool was_costly() const { return restarts_ > 0; }
  /// Whether it went on to probe.
  [[nodiscard]] bool was_hard() const { return restarts_ >= restarts_before_probing; }
  /// The vertices of its assumptions that failed or were open at a restart, and of its probes
  /// that failed.
  [[nodiscard]] VertexSet& suspects() { return suspects_; }

 private:
  static constexpr std::size_t restarts_before_doubt = 2;
  static constexpr std::size_t restarts_before_probing = 3;
  static constexpr std::size_t restarts_before_sweeping = 4;

  [[nodiscard]] bool is_hopeful() const { return restarts_ < restarts_before_doubt; }
  [[nodiscard]] Verdict attempt(std::uint64_t budget);
  [[nodiscard]] Verdict examine_suspects(std::uint64_t most_effort);
  [[nodiscard]] Hop choose_edge();
  [[nodiscard]] Hop random_exit();
  void suspect(Hop hop);

  State& state_;
  Deducer& deducer_;
  ConflictWeights weights_{state_};
  VertexSet suspects_;
  std::size_t restarts_ = 0;
  std::minstd_rand random_;
};

}  // namespace knight::detail::exact
