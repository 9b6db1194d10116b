#include "solver/branching.hpp"

#include <vector>

#include "solver/tuning.hpp"

namespace knight::detail::exact {

Verdict Brancher::test() {
  spent_before_test_ = state_.effort.spent();
  for (const std::size_t most_failures : tuning::failures_in_attempts) {
    const Verdict verdict = attempt(most_failures);
    if (verdict != Verdict::undecided) {
      return verdict;
    }
    drop_assumptions();
    if (has_cost_too_much()) {
      break;
    }
  }
  return Verdict::undecided;
}

/// Only assumptions that fail are counted, since a large board takes many that all hold.
Verdict Brancher::attempt(std::size_t most_failures) {
  const tuning::Tactics& tactics =
      state_.mode == Mode::proving ? tuning::proving_tactics : tuning::branching_tactics;
  std::size_t failures = 0;
  for (;;) {
    switch (deducer_.deduce(tactics)) {
      case Verdict::tour:
        state_.guess.commit();
        guesses_before_.clear();
        deducer_.jump_back(0);
        return Verdict::tour;
      case Verdict::none:
        if (deducer_.assumptions().empty()) {
          return Verdict::none;
        }
        refute_assumption();
        ++failures;
        break;
      case Verdict::too_far:  // Other assumptions may lead to a tour with repairs nearby.
        drop_assumptions();
        ++failures;
        break;
      case Verdict::undecided:
        if (failures >= most_failures || (failures > 0 && has_cost_too_much())) {
          return Verdict::undecided;
        }
        assume(random_exit());
        break;
    }
  }
}

bool Brancher::has_cost_too_much() const {
  const std::uint64_t cost = state_.effort.spent() - spent_before_test_;
  return state_.mode == Mode::solving &&
         cost > tuning::branching_effort_a_missing_edge * state_.decisions.missing();
}

void Brancher::assume(Hop hop) {
  guesses_before_.push_back(state_.guess.checkpoint());
  deducer_.assume(hop);
}

/// The guess from before had fewer loops, and its exits lie where the trouble is.
void Brancher::refute_assumption() {
  state_.guess.restore(guesses_before_.back());
  guesses_before_.pop_back();
  deducer_.refute_assumption();
}

/// What was found before the first still holds, and is kept.
void Brancher::drop_assumptions() {
  if (!guesses_before_.empty()) {
    state_.guess.restore(guesses_before_.front());
    guesses_before_.clear();
    deducer_.jump_back(0);
  }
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
  if (!cheap.empty()) {
    return cheap[random_() % cheap.size()];
  }
  return exits[random_() % exits.size()].hop;
}

}  // namespace knight::detail::exact
