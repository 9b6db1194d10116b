#include "solver/branching.hpp"

#include <optional>
#include <vector>

#include "solver/probing.hpp"
#include "solver/sweeping.hpp"

namespace knight::detail::exact {

Verdict Brancher::test(std::uint64_t most_effort) {
  deducer_.begin_test();
  suspects_.clear();
  restarts_ = 0;
  const std::uint64_t spent_before_test = state_.effort.spent();
  // One bad early assumption can cost more than starting again. The budget grows without bound, so
  // the test still ends with an exact answer.
  constexpr std::uint64_t first_budget = 8;
  for (std::uint64_t budget = first_budget;; budget *= 2) {
    const std::uint64_t spent_before_attempt = state_.effort.spent();
    const Verdict verdict = attempt(budget);
    if (verdict != Verdict::undecided) {
      return verdict;
    }
    for (const Deducer::Assumption& assumption : deducer_.assumptions()) {
      suspect(assumption.hop);
    }
    deducer_.drop_assumptions();
    ++restarts_;
    if (state_.effort.spent() - spent_before_test > most_effort) {
      return Verdict::undecided;
    }
    const std::uint64_t cost_of_attempt = state_.effort.spent() - spent_before_attempt;
    const Verdict of_suspects = examine_suspects(cost_of_attempt);
    if (of_suspects != Verdict::undecided) {
      return of_suspects;
    }
  }
}

/// Each way gets as much effort as the last attempt, so it does little harm where it does not help.
Verdict Brancher::examine_suspects(std::uint64_t most_effort) {
  if (was_hard() && !probe(state_, deducer_, suspects_, most_effort)) {
    return Verdict::none;
  }
  if (restarts_ >= restarts_before_sweeping && state_.mode == Mode::solving) {
    return sweep(state_, deducer_, suspects_.members(), most_effort);
  }
  return Verdict::undecided;
}

/// The budget counts only assumptions that fail, since a large board takes many that all hold.
Verdict Brancher::attempt(std::uint64_t budget) {
  std::uint64_t failures = 0;
  for (;;) {
    switch (deducer_.deduce(is_hopeful() ? hopeful_tactics : doubtful_tactics)) {
      case Verdict::tour:
        deducer_.keep_tour();
        return Verdict::tour;
      case Verdict::none:
        if (deducer_.assumptions().empty()) {
          return Verdict::none;
        }
        weights_.blame(deducer_.assumptions().back().hop);
        suspect(deducer_.assumptions().back().hop);
        deducer_.refute_assumption();
        ++failures;
        break;
      case Verdict::too_far:  // Other assumptions may lead to a tour with repairs nearby.
        deducer_.drop_assumptions();
        ++failures;
        break;
      case Verdict::undecided:
        if (failures >= budget) {
          return Verdict::undecided;
        }
        deducer_.assume(choose_edge());
        break;
    }
  }
}

Hop Brancher::choose_edge() {
  if (is_hopeful()) {
    return random_exit();
  }
  // Exits lead to a tour soonest, and keep to the loops that are left. A small graph has few
  // places to stray to, and there a free choice gives much shorter refutations.
  constexpr std::size_t small_graph = 1000;  // Missing edges.
  const bool any_edge = state_.decisions.missing() < small_graph;
  const std::optional<Hop> heaviest = weights_.heaviest_edge(
      [&](Hop hop) { return any_edge || deducer_.merger().is_exit(hop); }, random_);
  return heaviest ? *heaviest : random_exit();
}

/// An exit on a short cycle has a repair nearby. Any other may take a search of the whole board.
Hop Brancher::random_exit() {
  const std::vector<Merger::Exit>& exits = deducer_.merger().exits();
  std::vector<Hop> cheap;
  for (const Merger::Exit& exit : exits) {
    if (exit.on_short_cycle) {
      cheap.push_back(exit.hop);
    }
  }
  if (is_hopeful() && !cheap.empty()) {
    return cheap[random_() % cheap.size()];
  }
  return exits[random_() % exits.size()].hop;
}

void Brancher::suspect(Hop hop) {
  suspects_.insert(hop.from);
  suspects_.insert(hop.arc.to);
}

}  // namespace knight::detail::exact
