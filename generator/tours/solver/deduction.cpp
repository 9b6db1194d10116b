#include "solver/deduction.hpp"

#include <algorithm>
#include <array>
#include <cassert>

#include "solver/forcing.hpp"

namespace knight::detail::exact {

void Deducer::begin_test() {
  state_.argument.clear();
  local_since_ = state_.effort.spent();
}

Verdict Deducer::deduce(const tuning::Tactics& tactics) {
  if (tactics.counts_first && repair_guess(Effort::unlimited) == Repairer::Result::none) {
    return Verdict::none;
  }
  for (;;) {
    const Verdict verdict = deduce_locally(tactics);
    if (verdict != Verdict::undecided || !pass_is_due(tactics)) {
      return verdict;
    }
    components_.decide_edges_between();
    const std::size_t agreeing_with_guess = state_.decisions.trail().size();
    if (!force(state_) || connectivity_.falls_apart()) {
      return Verdict::none;
    }
    local_since_ = state_.effort.spent();
    merger_.forget_decided_exits();
    const bool forced_more = state_.decisions.trail().size() > agreeing_with_guess;
    if (!forced_more && !merger_.exits().empty()) {
      return Verdict::undecided;
    }
  }
}

Verdict Deducer::deduce_locally(const tuning::Tactics& tactics) {
  if (!force(state_)) {
    return Verdict::none;
  }
  const Repairer::Result repair =
      repair_guess(assumptions_.empty() ? Effort::unlimited : tactics.repair_limit);
  if (repair != Repairer::Result::found) {
    return repair == Repairer::Result::none ? Verdict::none : Verdict::too_far;
  }
  if (merger_.merge(tactics)) {
    return Verdict::tour;
  }
  if (merger_.exits().empty()) {
    argue_from_loop_without_exit();
    return Verdict::none;
  }
  return Verdict::undecided;
}

Repairer::Result Deducer::repair_guess(std::uint64_t limit) {
  state_.guess.obey(state_.decisions, obeyed_);
  obeyed_ = state_.decisions.trail().size();
  return repairer_.repair(limit);
}

bool Deducer::pass_is_due(const tuning::Tactics& tactics) const {
  const std::uint64_t local_work = state_.effort.spent() - local_since_;
  return local_work >= tactics.work_before_pass * state_.decisions.missing();
}

/// Without the link and the entry, nothing joins the squares of that loop to the rest.
void Deducer::argue_from_loop_without_exit() {
  const Graph& graph = state_.graph;
  const Step cut{.rule = Rule::cut, .vertex = merger_.square_of_loop()};
  if (graph.entry() == graph.link()) {
    state_.argument.add(cut, std::array{graph.link()});
  } else {
    state_.argument.add(cut, std::array{graph.link(), graph.entry()});
  }
}

void Deducer::assume(Hop hop) {
  assumptions_.push_back({.hop = hop,
                          .decisions_before = state_.decisions.trail().size(),
                          .steps_before = state_.argument.steps().size()});
  state_.argument.add({.rule = Rule::assume, .hop = hop});
  state_.decisions.use(hop);
}

void Deducer::refute_assumption() {
  const Assumption refuted = assumptions_.back();
  assumptions_.pop_back();
  undo_to(refuted.decisions_before);
  state_.decisions.ban(refuted.hop);
}

void Deducer::jump_back(std::size_t level) {
  if (level < assumptions_.size()) {
    undo_to(assumptions_[level].decisions_before);
    state_.argument.cut_back_to(assumptions_[level].steps_before);
    assumptions_.resize(level);
  }
}

void Deducer::return_to_tour(std::size_t decisions) {
  undo_to(decisions);
  state_.guess.restore(Guess::last_commit);
  // There is nothing to merge, but the merger must take in the changes.
  [[maybe_unused]] const bool is_tour = merger_.merge({});
  assert(is_tour);
}

void Deducer::follow_path() {
  [[maybe_unused]] const bool possible = force(state_);
  assert(possible);  // The guess is a tour.
}

void Deducer::follow_path_over_whole_board() {
  components_.decide_edges_between();
  follow_path();
}

void Deducer::undo_to(std::size_t decisions) {
  state_.decisions.undo_to(decisions);
  state_.clauses.undo_to(decisions);
  obeyed_ = std::min(obeyed_, decisions);
}

}  // namespace knight::detail::exact
