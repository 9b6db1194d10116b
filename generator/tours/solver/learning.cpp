#include "solver/learning.hpp"

#include <utility>
#include <vector>

#include "solver/tuning.hpp"

namespace knight::detail::exact {

bool Learner::test(std::optional<Hop> move) {
  state_.argument.set_learning(true);
  history_.undo_to(0);  // Since the last test, others may have cut the trail back.
  state_.clauses.tidy();
  const bool found = search(move);
  if (found) {
    keep_tour(move);
  }
  state_.argument.set_learning(false);
  if (state_.mode == Mode::proving) {
    state_.clauses.forget();
  }
  return found;
}

bool Learner::search(std::optional<Hop> move) {
  std::size_t conflicts = 0;
  for (;;) {
    if (move && deducer_.assumptions().empty() && !put_in_place(*move)) {
      return false;
    }
    const Verdict verdict = deducer_.deduce(tuning::learning_tactics);
    if (verdict == Verdict::tour) {
      return true;
    }
    if (verdict == Verdict::none) {
      if (!learn_from_contradiction()) {
        return false;
      }
      ++conflicts;
    } else if (conflicts >= tuning::conflicts_between_restarts) {
      conflicts = 0;
      jump_back(0);
      state_.clauses.tidy();
    } else {
      deducer_.assume(choose_edge());
    }
  }
}

/// What follows from the move stays too, so that the next tests need not find it again.
void Learner::keep_tour(std::optional<Hop> move) {
  state_.guess.commit();
  const std::vector<Deducer::Assumption>& assumptions = deducer_.assumptions();
  const bool is_move_assumed =
      move && !assumptions.empty() && assumptions.front().hop.arc.edge == move->arc.edge;
  jump_back(is_move_assumed ? 1 : 0);
  deducer_.accept_assumptions();
}

/// Assumes the move, unless it is settled. False if it is banned.
bool Learner::put_in_place(Hop move) {
  deducer_.follow_path();
  if (state_.decisions.is_open(move)) {
    deducer_.assume(move);
  }
  return state_.decisions.is_used(move.arc);
}

/// Learns a clause, and jumps back to the first level at which that decides an edge. False if the
/// contradiction rests on no assumption.
bool Learner::learn_from_contradiction() {
  if (deducer_.assumptions().empty()) {
    return false;
  }
  const Conflict conflict = analyser_.analyse();
  if (conflict.facts.empty()) {
    // It follows from the path alone, so it stands without the assumptions.
    const Step contradiction = state_.argument.steps().back();
    jump_back(0);
    state_.argument.add(contradiction, contradiction.set);
    return false;
  }
  Clause clause;
  for (const Fact fact : conflict.facts) {
    clause.push_back({fact.hop, state_.decisions.is_used(fact.hop.arc)});
  }
  if (state_.mode == Mode::proving) {
    record_lemma(clause, conflict);
  }
  activity_.note_conflict(conflict.involved);
  jump_back(conflict.facts.size() > 1 ? history_.level_of(conflict.facts[1]) : 0);
  state_.clauses.learn(std::move(clause));
  return true;
}

/// The checker will replay the steps from the conditions alone. It then knows the reasons of each,
/// so each applies; and no more than the solver did, so only the last is a contradiction.
void Learner::record_lemma(const Clause& clause, const Conflict& conflict) {
  Lemma lemma{clause, {}, deducer_.assumptions().front().steps_before};
  for (const std::size_t step : conflict.steps) {
    lemma.steps.push_back(state_.argument.steps()[step]);
  }
  state_.argument.add_lemma(std::move(lemma));
}

void Learner::jump_back(std::size_t level) {
  deducer_.jump_back(level);
  history_.undo_to(state_.decisions.trail().size());
}

/// The most active exit, or else any. Exits lead to a tour soonest, and keep the search to the
/// loops that are left.
Hop Learner::choose_edge() {
  Merger& merger = deducer_.merger();
  for (const Activity::Entry& entry : activity_.ranking()) {
    state_.effort.spend(1);
    if (state_.decisions.is_open(entry.hop) && merger.is_exit(entry.hop)) {
      return entry.hop;
    }
  }
  return merger.exits()[random_() % merger.exits().size()].hop;
}

}  // namespace knight::detail::exact
