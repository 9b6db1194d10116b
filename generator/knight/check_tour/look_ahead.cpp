#include "check_tour/look_ahead.hpp"

#include <fmt/format.h>

#include <cstddef>

#include "board/puzzle.hpp"
#include "check_tour/finding.hpp"

namespace knight::detail {
namespace {

void mark_stranded(Flaw& flaw, const Reason& reason) {
  switch (reason.cause) {
    case Cause::cut_off:
      flaw.stranded = {reason.squares[0]};
      flaw.stranded_label = "cut off";
      break;
    case Cause::two_dead_ends:
      flaw.stranded = reason.squares;
      flaw.stranded_label = "one way in";
      break;
    case Cause::dead_end_too_soon:
    case Cause::dead_end_colour:
    case Cause::dead_end_not_end:
    case Cause::dead_end_not_closed:
      flaw.stranded = {reason.squares[0]};
      flaw.stranded_label = "one way in";
      break;
    default:
      break;
  }
}

std::vector<std::string> explain_loss(const pasted::Reading& reading, const Hint& advice,
                                      Flaw& flaw) {
  const Wording wording = wording_of(reading);
  const std::size_t place = advice.lost_at.value();
  flaw.at = reading.path[place];
  flaw.is_fault = true;
  mark_stranded(flaw, advice.reason);
  const std::string fatal = wording.square(flaw.at);
  const std::string works = wording.square(advice.next.value());
  const std::string reason = describe(advice.reason, wording);
  if (place == 0) {
    flaw.label = "fatal start";
    return {fmt::format("No tour starts on {}: {}.", fatal, reason),
            fmt::format("One starts on {}.", works)};
  }
  flaw.label = "fatal move";
  flaw.fork = reading.path[place - 1];
  std::vector<std::string> sentences{fmt::format("Square {}, {}, cannot be finished, and {} can.",
                                                 place + reading.first_number, fatal, works)};
  if (advice.reason.cause != Cause::searched) {
    sentences.push_back(fmt::format("After {}: {}.", fatal, reason));
  }
  return sentences;
}

}  // namespace

std::vector<std::string> look_ahead(const pasted::Reading& reading, Flaw& flaw,
                                    const Control& control) {
  const Puzzle& puzzle = reading.puzzle;
  if (!reading.allows_hint) {
    return {};
  }
  if (area(puzzle.board) > limits::squares_to_solve) {
    return {fmt::format("Hints are for boards of up to {} squares.", limits::squares_to_solve)};
  }
  const Hint advice = hint(with_prefix(puzzle, reading.path), control);
  if (!advice.next) {
    flaw.is_fault = true;
    return {fmt::format("The board has no {}tour: {}.", puzzle.closed ? "closed " : "",
                        describe(advice.reason))};
  }
  flaw.works = advice.next;
  if (advice.lost_at) {
    return explain_loss(reading, advice, flaw);
  }
  flaw.fork = reading.path.back();
  flaw.label = "can go on";
  return {
      fmt::format("It can be finished: go to {} next.", wording_of(reading).square(*advice.next))};
}

}  // namespace knight::detail
