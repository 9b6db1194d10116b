#include "check_tour/look_ahead.hpp"

#include <fmt/format.h>

#include <cstddef>

#include "board/puzzle.hpp"
#include "check_tour/path_verdict.hpp"
#include "formats/fatal_move.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

void mark_stranded(Annotation& annotation, const Reason& reason) {
  switch (reason.cause) {
    case Cause::cut_off:
      annotation.stranded = {reason.squares[0]};
      annotation.stranded_label = "cut off";
      break;
    case Cause::two_dead_ends:
      annotation.stranded = reason.squares;
      annotation.stranded_label = "one way in";
      break;
    case Cause::dead_end_too_soon:
    case Cause::dead_end_colour:
    case Cause::dead_end_not_end:
    case Cause::dead_end_not_closed:
      annotation.stranded = {reason.squares[0]};
      annotation.stranded_label = "one way in";
      break;
    default:
      break;
  }
}

std::vector<std::string> explain_loss(const reader::Reading& reading, const Hint& advice,
                                      Annotation& annotation) {
  const Wording wording = wording_of(reading);
  const std::size_t place = advice.lost_at.value();
  annotation.at = reading.path[place];
  annotation.is_fault = true;
  mark_stranded(annotation, advice.reason);
  if (place == 0) {
    annotation.label = "fatal start";
    return {fmt::format("No tour starts on {}: {}.", wording.square(annotation.at),
                        describe(advice.reason, wording)),
            fmt::format("One starts on {}.", wording.square(advice.next.value()))};
  }
  annotation.label = "fatal move";
  annotation.fork = reading.path[place - 1];
  std::vector<std::string> sentences;
  for (const std::string& clause : describe_fatal_move(reading.path, advice, wording)) {
    sentences.push_back(in_capitals(clause.substr(0, 1)) + clause.substr(1) + ".");
  }
  return sentences;
}

}  // namespace

std::vector<std::string> look_ahead(const reader::Reading& reading, Annotation& annotation,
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
    annotation.is_fault = true;
    return {fmt::format("The board has no {}tour: {}.", puzzle.closed ? "closed " : "",
                        describe(advice.reason))};
  }
  annotation.works = advice.next;
  if (advice.lost_at) {
    return explain_loss(reading, advice, annotation);
  }
  annotation.fork = reading.path.back();
  annotation.label = "can go on";
  return {
      fmt::format("It can be finished: go to {} next.", wording_of(reading).square(*advice.next))};
}

}  // namespace knight::detail
