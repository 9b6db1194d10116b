#include "solver/completion.hpp"

#include <cstddef>
#include <cstdint>

#include "solver/tuning.hpp"

namespace knight::detail::exact {

CompletionTest::CompletionTest(const Puzzle& puzzle, std::span<const Square> starts,
                               const Control& control, Mode mode, Search search)
    : search_(search), graph_(puzzle, starts), state_{graph_, mode, Effort(control)} {
  for (Vertex at = graph_.link(); at < graph_.entry(); ++at) {
    state_.decisions.use(graph_.hop(at, at + 1));
  }
  Vertex head = graph_.entry();
  for (const Square square : puzzle.prefix) {
    state_.decisions.use(graph_.hop(head, graph_.vertex(square)));
    head = graph_.vertex(square);
    count_square();
  }
}

bool CompletionTest::can_complete() {
  const Verdict verdict = branch();
  if (verdict == Verdict::undecided) {
    return learner().test(std::nullopt);
  }
  return verdict == Verdict::tour;
}

void CompletionTest::adopt(const Tour& tour) {
  Vertex previous = graph_.link();
  for (const Square square : tour) {
    state_.guess.pick(graph_.hop(previous, graph_.vertex(square)));
    previous = graph_.vertex(square);
  }
  state_.guess.pick(graph_.hop(previous, graph_.link()));
  state_.guess.commit();
}

bool CompletionTest::try_to_enter(Hop hop) {
  if (state_.guess.holds(hop)) {
    follow_guess(hop);
  } else if (!leave_guess(hop)) {
    return false;
  }
  count_square();
  return true;
}

/// The guess is a tour, so its own next square takes no test.
void CompletionTest::follow_guess(Hop hop) {
  if (state_.decisions.is_used(hop.arc)) {
    return;
  }
  state_.decisions.use(hop);
  if (state_.mode == Mode::solving) {
    deducer_.follow_path();
  } else {
    state_.decisions.affected().clear();  // The checker begins with the path and nothing else.
  }
}

bool CompletionTest::leave_guess(Hop hop) {
  if (!state_.decisions.is_open(hop)) {
    return false;
  }
  return state_.mode == Mode::proving ? test_as_fact(hop) : test_and_keep_lessons(hop);
}

/// A refutation takes the move as given, so all that it finds is undone with the move.
bool CompletionTest::test_as_fact(Hop move) {
  const std::size_t decisions_before = state_.decisions.trail().size();
  state_.decisions.use(move);
  if (can_complete()) {
    return true;
  }
  deducer_.return_to_tour(decisions_before);
  return false;
}

bool CompletionTest::test_and_keep_lessons(Hop move) {
  const std::size_t decisions_before = state_.decisions.trail().size();
  const std::uint64_t spent_before = state_.effort.spent();
  state_.decisions.use(move);
  const Verdict verdict = branch();
  if (verdict == Verdict::tour) {
    return true;
  }
  // The guess stays, so that the learner need not repair it for the move again.
  deducer_.undo_to(decisions_before);
  if (verdict == Verdict::undecided && learner().test(move)) {
    return true;
  }
  deducer_.return_to_tour(state_.decisions.trail().size());
  note_waste(state_.effort.spent() - spent_before);
  return false;
}

/// Every test begins here.
Verdict CompletionTest::branch() {
  deducer_.begin_test();
  return search_ == Search::learn_only ? Verdict::undecided : brancher_.test();
}

Learner& CompletionTest::learner() {
  if (!learner_) {
    learner_.emplace(state_, deducer_);
  }
  return *learner_;
}

/// Many tests may fail for one reason far away, which a pass over the path alone finds for good.
void CompletionTest::note_waste(std::uint64_t effort) {
  wasted_ += effort;
  if (wasted_ > tuning::waste_a_vertex_before_pass * graph_.size()) {
    deducer_.follow_path_over_whole_board();
    wasted_ = 0;
  }
}

void CompletionTest::count_square() {
  ++state_.path_length;
  state_.effort.report_progress(state_.path_length);
}

}  // namespace knight::detail::exact
