#include "solver/probing.hpp"

#include <cstddef>
#include <span>
#include <unordered_set>

namespace knight::detail::exact {
namespace {

class Prober {
 public:
  Prober(State& state, Deducer& deducer, VertexSet& suspects, std::uint64_t most_effort)
      : state_(state),
        deducer_(deducer),
        suspects_(suspects),
        most_effort_(most_effort),
        waiting_(state.graph.size()) {}

  [[nodiscard]] bool run() {
    deduce_afresh();
    // A ban may expose an edge that was probed before it, so the rounds go on until one bans none.
    bool has_banned = true;
    while (has_banned && may_go_on()) {
      const std::size_t decisions_before = state_.decisions.trail().size();
      probe_each_suspect();
      has_banned = state_.decisions.trail().size() > decisions_before;
    }
    return possible_;
  }

 private:
  void probe_each_suspect() {
    const std::span<const Vertex> suspects = suspects_.members();
    for (std::size_t left = suspects.size(); left > 0; --left) {  // The oldest ends up on top.
      waiting_.insert(suspects[left - 1]);
    }
    while (!waiting_.empty() && may_go_on()) {
      probe_edges_of(waiting_.take_newest());
    }
  }

  [[nodiscard]] bool may_go_on() const {
    return possible_ && state_.effort.spent() - last_ban_at_ < most_effort_;
  }

  [[nodiscard]] std::span<const Hop> decided_since(std::size_t decisions) const {
    return std::span(state_.decisions.trail()).subspan(decisions);
  }

  void probe_edges_of(Vertex from) {
    for (const Arc arc : state_.graph.arcs(from)) {
      const Hop hop{from, arc};
      if (possible_ && state_.graph.is_square(arc.to) && state_.decisions.is_open(hop) &&
          !survivors_.contains(arc.edge)) {
        probe_edge(hop);
      }
    }
  }

  void probe_edge(Hop hop) {
    const std::size_t decisions_before = state_.decisions.trail().size();
    deducer_.assume(hop);
    if (deducer_.deduce(thorough_tactics) != Verdict::none) {
      note_survivors(decided_since(decisions_before));
      deducer_.drop_assumptions();
      return;
    }
    deducer_.refute_assumption();
    deduce_afresh();
    suspects_.insert(hop.from);
    suspects_.insert(hop.arc.to);
    // The next edge to fail is likely to be beside what this ban has decided.
    for (const Hop decided : decided_since(decisions_before)) {
      probe_next(decided.from);
      probe_next(decided.arc.to);
    }
  }

  /// An edge that a probe used without a contradiction would give none by itself.
  void note_survivors(std::span<const Hop> decisions) {
    for (const Hop decided : decisions) {
      if (state_.decisions.is_used(decided.arc)) {
        survivors_.insert(decided.arc.edge);
      }
    }
  }

  /// At the outset, and after each ban.
  void deduce_afresh() {
    possible_ = deducer_.deduce(thorough_tactics) != Verdict::none;
    last_ban_at_ = state_.effort.spent();
    survivors_.clear();
  }

  void probe_next(Vertex vertex) {
    if (state_.graph.is_square(vertex)) {
      waiting_.insert(vertex);
    }
  }

  State& state_;
  Deducer& deducer_;
  VertexSet& suspects_;
  std::uint64_t most_effort_;
  VertexSet waiting_;                   // The newest is probed first.
  std::unordered_set<Edge> survivors_;  // Since the last ban.
  bool possible_ = true;
  std::uint64_t last_ban_at_ = 0;  // The effort spent by then.
};

}  // namespace

bool probe(State& state, Deducer& deducer, VertexSet& suspects, std::uint64_t most_effort) {
  return Prober(state, deducer, suspects, most_effort).run();
}

}  // namespace knight::detail::exact
