#include "solver/completion.hpp"

#include <cstddef>
#include <cstdint>

namespace knight::detail::exact {

CompletionTest::CompletionTest(const Puzzle& puzzle, std::span<const Square> starts,
                               const Control& control, Mode mode)
    : graph_(puzzle, starts), state_{graph_, mode, Effort(control)} {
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

bool CompletionTest::can_complete() { return brancher_.test() == Verdict::tour; }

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
  const std::size_t decisions_before = state_.decisions.trail().size();
  const std::uint64_t spent_before = state_.effort.spent();
  state_.decisions.use(hop);
  if (can_complete()) {
    return true;
  }
  deducer_.return_to_tour(decisions_before);
  if (state_.mode == Mode::solving) {
    learner_.learn_from_failure(hop.from, state_.effort.spent() - spent_before);
  }
  return false;
}

void CompletionTest::count_square() {
  ++state_.path_length;
  state_.effort.report_progress(state_.path_length);
}

}  // namespace knight::detail::exact
