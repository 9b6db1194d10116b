#include "check_tour/path_verdict.hpp"

#include <fmt/format.h>

#include "board/puzzle.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

/// A closed tour is often written with its start again at the end.
void drop_return_to_start(pasted::Reading& reading) {
  Tour& path = reading.path;
  if (path.size() == square_count(reading.puzzle) + 1 && path.size() > 3 &&
      path.back() == path[0] && contains(reading.puzzle.board, path[0]) &&
      is_move(path[path.size() - 2], path[0])) {
    path.pop_back();
  }
}

/// `legal_part` is the path up to `wrong`.
Annotation annotation_of_step(Cause cause, const Tour& legal_part, Square wrong) {
  if (cause == Cause::off_board && !legal_part.empty()) {
    return {.at = legal_part.back(), .label = "leaves board"};
  }
  if (cause == Cause::repeat) {
    return {.at = wrong, .label = "visited twice", .is_step = true};
  }
  return {
      .at = wrong, .label = cause == Cause::hole ? "onto a hole" : "illegal move", .is_step = true};
}

/// Cuts the path short of its first illegal square.
PathVerdict illegal_step(pasted::Reading& reading, const PathCheck& check) {
  const Square wrong = reading.path[check.place];
  reading.path.resize(check.place);
  return {PathVerdict::not_a_tour,
          fmt::format("line {}: {}", reading.lines[check.place],
                      describe(check.reason, wording_of(reading))),
          annotation_of_step(check.reason.cause, reading.path, wrong)};
}

PathVerdict wrong_numbering(const pasted::Reading& reading) {
  const Annotation annotation = reading.repeated_at
                                    ? Annotation{*reading.repeated_at, "same number"}
                                    : Annotation{reading.path.back(), "gap follows"};
  return {PathVerdict::not_a_tour, reading.numbering_fault, annotation};
}

PathVerdict examine(pasted::Reading& reading, std::optional<Square> start) {
  Puzzle& puzzle = reading.puzzle;
  const Tour& path = reading.path;
  drop_return_to_start(reading);
  const PathCheck check = check_path({puzzle.board, puzzle.holes}, path);
  if (check.verdict == PathCheck::Verdict::faulty) {
    return illegal_step(reading, check);
  }
  if (!reading.numbering_fault.empty()) {
    return wrong_numbering(reading);
  }
  const Wording wording = wording_of(reading);
  const std::string ends =
      fmt::format("from {} to {}", wording.square(path.front()), wording.square(path.back()));
  const bool visits_all = check.verdict != PathCheck::Verdict::unfinished;
  if (start && path.front() != *start) {
    return {PathVerdict::wrong_start,
            fmt::format("a {} {}, not from {}", visits_all ? "tour" : "path", ends,
                        wording.square(*start)),
            Annotation{path.front(), "wrong start"}, visits_all};
  }
  if (!visits_all) {
    return {PathVerdict::unfinished,
            fmt::format("a legal path of {} of the {} squares, {}", path.size(),
                        square_count(puzzle), ends),
            Annotation{.at = path.back(), .label = "stops here", .is_fault = false}};
  }
  const bool is_closed = check.verdict == PathCheck::Verdict::closed_tour;
  if (puzzle.closed && !is_closed) {
    return {PathVerdict::not_closed,
            fmt::format("an open tour {}; no move leads back to its start", ends),
            Annotation{.at = path.front(), .label = "does not close", .is_step = true}, visits_all};
  }
  puzzle.closed = is_closed;
  return {PathVerdict::tour, fmt::format("{} tour {}", is_closed ? "a closed" : "an open", ends),
          std::nullopt, visits_all};
}

}  // namespace

std::string_view PathVerdict::name() const {
  switch (kind) {
    case tour:
      return "tour";
    case not_closed:
      return "not closed";
    case wrong_start:
      return "wrong start";
    case unfinished:
      return "unfinished";
    case not_a_tour:
      break;
  }
  return "not a tour";
}

std::string PathVerdict::headline() const { return fmt::format("{}: {}", name(), explanation); }

PathVerdict judge_path(pasted::Reading& reading, std::optional<Square> start) {
  PathVerdict path_verdict = examine(reading, start);
  if (!path_verdict.visits_all && !reading.doubt.empty()) {
    throw pasted::Unclear(reading.doubt);
  }
  if (path_verdict.annotation) {
    path_verdict.annotation->first_number = reading.first_number;
  }
  return path_verdict;
}

Wording wording_of(const pasted::Reading& reading) {
  Wording wording{reading.first_number};
  if (reading.form == pasted::Form::pairs) {
    wording.square = [from = reading.pairs_from, swap = reading.column_first](Square square) {
      const Square shown = (swap ? transposed(square) : square) + Move{from, from};
      return fmt::format("({},{})", shown.row, shown.column);
    };
  }
  return wording;
}

}  // namespace knight::detail
