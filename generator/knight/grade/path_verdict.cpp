#include "grade/path_verdict.hpp"

#include <fmt/format.h>

#include "board/limits.hpp"
#include "library/wording.hpp"

namespace knight::grade {
namespace {

Wording wording_of(const pasted::Reading& reading) {
  Wording wording{reading.first_number};
  if (reading.pairs_from) {
    wording.square = [from = *reading.pairs_from, swap = reading.column_first](Square square) {
      const Square shown = (swap ? transposed(square) : square) + Move{from, from};
      return fmt::format("({},{})", shown.row, shown.column);
    };
  }
  return wording;
}

/// A closed tour is often written with its start again at the end.
void drop_return_to_start(pasted::Reading& reading) {
  Tour& path = reading.path;
  if (path.size() == square_count(reading.puzzle) + 1 && path.size() > 3 &&
      path.back() == path[0] && contains(reading.puzzle.board, path[0]) &&
      is_move(path[path.size() - 2], path[0])) {
    path.pop_back();
  }
}

Finding examine(pasted::Reading& reading, std::optional<Square> start) {
  const Wording wording = wording_of(reading);
  Tour& path = reading.path;
  drop_return_to_start(reading);
  const PathCheck check = check_path(reading.puzzle, path);
  const Cause cause = check.reason.cause;
  const bool is_open = cause == Cause::not_closed || cause == Cause::too_few_to_close;
  if (check.verdict == PathCheck::Verdict::faulty && !is_open) {
    const Square wrong = path[check.place];
    path.resize(check.place);
    const bool in_picture = cause != Cause::off_board || path.empty();
    return {Finding::not_a_tour,
            fmt::format("not a tour: line {}: {}", reading.lines[check.place],
                        describe(check.reason, wording)),
            Flaw{in_picture ? wrong : path.back(), in_picture,
                 in_picture ? "illegal move" : "leaves board"}};
  }
  if (!reading.numbering_fault.empty()) {
    return {Finding::not_a_tour, "not a tour: " + reading.numbering_fault,
            Flaw{reading.repeated_at.value_or(path.back()), false,
                 reading.repeated_at ? "same number" : "gap follows"}};
  }
  const std::string ends =
      fmt::format("from {} to {}", wording.square(path[0]), wording.square(path.back()));
  if (check.verdict == PathCheck::Verdict::unfinished) {
    return {Finding::unfinished,
            fmt::format("unfinished: a legal path of {} of the {} squares, {}", path.size(),
                        square_count(reading.puzzle), ends),
            Flaw{path.back(), false, "stops here"}};
  }
  if (start && path[0] != *start) {
    return {Finding::wrong_start,
            fmt::format("wrong start: a tour {}, not from {}", ends, wording.square(*start)),
            Flaw{path[0], false, "wrong start"}};
  }
  if (is_open) {
    return {Finding::not_closed,
            fmt::format("not closed: an open tour {}; no move leads back to its start", ends),
            Flaw{path[0], true, "does not close"}};
  }
  reading.puzzle.closed = check.verdict == PathCheck::Verdict::closed_tour;
  return {Finding::tour,
          fmt::format("tour: {} tour {}", reading.puzzle.closed ? "a closed" : "an open", ends)};
}

bool visits_all(const Finding& finding) {
  return finding.kind != Finding::unfinished && finding.kind != Finding::not_a_tour;
}

}  // namespace

Finding judge_path(pasted::Reading& reading, std::optional<Square> start) {
  Finding finding = examine(reading, start);
  if (!visits_all(finding) && !reading.doubt.empty()) {
    throw pasted::Unclear(reading.doubt);
  }
  if (finding.flaw) {
    finding.flaw->first_number = reading.first_number;
  }
  return finding;
}

std::string look_ahead(const pasted::Reading& reading, Flaw& flaw, const Control& control) {
  const Puzzle& puzzle = reading.puzzle;
  if (!reading.allows_hint) {
    return "";
  }
  if (area(puzzle.board) > limits::solving) {
    return fmt::format("Hints are for boards of up to {} squares.\n", limits::solving);
  }
  const Wording wording = wording_of(reading);
  const Hint advice = hint(with_prefix(puzzle, reading.path), control);
  if (!advice.next) {
    return fmt::format("The board has no {}tour: {}.\n", puzzle.closed ? "closed " : "",
                       describe(advice.reason));
  }
  flaw.works = advice.next;
  if (!advice.lost_at) {
    flaw.fork = reading.path.back();
    return fmt::format("It can be finished: go to {} next.\n", wording.square(*advice.next));
  }
  flaw.at = reading.path[*advice.lost_at];
  flaw.label = *advice.lost_at == 0 ? "fatal start" : "fatal move";
  if (*advice.lost_at > 0) {
    flaw.fork = reading.path[*advice.lost_at - 1];
  }
  return fmt::format("Square {}, {}, cannot be finished, and {} can.\n",
                     *advice.lost_at + reading.first_number, wording.square(flaw.at),
                     wording.square(*advice.next));
}

std::string account_of(const pasted::Reading& reading, const Finding& finding) {
  const Puzzle& puzzle = reading.puzzle;
  return fmt::format(
      "Read as {}, on the {} board{}.\n{}{}", reading.how, name(puzzle.board),
      puzzle.holes.empty() ? "" : fmt::format(" less {} for holes", puzzle.holes.size()),
      reading.skipped.empty() ? "" : reading.skipped + "\n",
      visits_all(finding) || reading.caveat.empty() ? "" : reading.caveat + "\n");
}

}  // namespace knight::grade
