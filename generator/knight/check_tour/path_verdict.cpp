#include "check_tour/path_verdict.hpp"

#include <fmt/format.h>

#include "board/puzzle.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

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
PathVerdict illegal_step(reader::Reading& reading, const PathCheck& check) {
  const Square wrong = reading.path[check.place];
  reading.path.resize(check.place);
  return {PathVerdict::not_a_tour,
          fmt::format("line {}: {}", reading.lines[check.place],
                      describe(check.reason, wording_of(reading))),
          annotation_of_step(check.reason.cause, reading.path, wrong)};
}

PathVerdict fault_after_path(const reader::Reading& reading) {
  const Annotation annotation = reading.repeated_at
                                    ? Annotation{*reading.repeated_at, "same number"}
                                    : Annotation{reading.path.back(), "gap follows"};
  return {PathVerdict::not_a_tour, reading.fault, annotation};
}

PathVerdict examine(reader::Reading& reading, std::optional<Square> start) {
  Puzzle& puzzle = reading.puzzle;
  const Tour& path = reading.path;
  const PathCheck check = check_path({puzzle.board, puzzle.holes}, path);
  if (check.verdict == PathCheck::Verdict::faulty) {
    return illegal_step(reading, check);
  }
  if (!reading.fault.empty()) {
    return fault_after_path(reading);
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

PathVerdict judge_path(reader::Reading& reading, std::optional<Square> start) {
  PathVerdict path_verdict = examine(reading, start);
  if (!path_verdict.visits_all && !reading.doubt.empty()) {
    throw reader::Unclear(reading.doubt);
  }
  if (path_verdict.annotation) {
    path_verdict.annotation->first_number = reading.first_number;
  }
  return path_verdict;
}

Wording wording_of(const reader::Reading& reading) {
  Wording wording{reading.first_number};
  if (reading.form == reader::Form::pairs) {
    wording.square = [from = reading.counted_from, swap = reading.column_first](Square square) {
      const Square shown = (swap ? transposed(square) : square) + Move{from, from};
      return fmt::format("({},{})", shown.row, shown.column);
    };
  } else if (reading.form == reader::Form::numbers) {
    wording.square = [from = reading.counted_from, swap = reading.column_first,
                      width = reading.numbers_in_a_line](Square square) {
      const Square shown = swap ? transposed(square) : square;
      return fmt::format("#{}", from + shown.row * width + shown.column);
    };
  }
  return wording;
}

}  // namespace knight::detail
