#include "commands/path_verdict.hpp"

#include <fmt/format.h>

#include "commands/no_tour.hpp"
#include "grade/diagnosis.hpp"

namespace knight::commands {
namespace {

grade::Wording wording_of(const pasted::Reading& reading) {
  grade::Wording wording{reading.first_number};
  if (reading.pairs_from) {
    wording.square = [from = *reading.pairs_from, swap = reading.column_first](Square square) {
      const Square shown = (swap ? transposed(square) : square) + Move{from, from};
      return fmt::format("({},{})", shown.row, shown.column);
    };
  }
  return wording;
}

Finding judge_unfinished(const pasted::Reading& reading, const grade::Wording& wording) {
  const Puzzle& puzzle = reading.puzzle;
  const Tour& path = reading.path;
  const std::string so_far =
      fmt::format("unfinished: a legal path of {} of the {} squares, from {} to {}", path.size(),
                  square_count(puzzle), wording.square(path.front()), wording.square(path.back()));
  const Flaw at_the_end{path.back(), false, "stops here"};
  if (!reading.allows_hint ||
      std::max(puzzle.board.rows, puzzle.board.columns) > lettered_max_side) {
    return {so_far, at_the_end};
  }
  const exact::Outlook outlook = outlook_of(with_prefix(puzzle, path));
  if (!outlook.next) {
    return {fmt::format("{}\nThe board has no {}tour: {}.", so_far, puzzle.closed ? "closed " : "",
                        why_none_at_all(puzzle)),
            at_the_end};
  }
  if (outlook.sound == path.size()) {
    return {fmt::format("{}\nIt can be finished: go to {} next.", so_far,
                        wording.square(*outlook.next)),
            at_the_end};
  }
  return {fmt::format("{}\nSquare {}, {}, cannot be finished, and {} can.", so_far,
                      outlook.sound + reading.first_number, wording.square(path[outlook.sound]),
                      wording.square(*outlook.next)),
          Flaw{path[outlook.sound], false, "fatal move"}};
}

Finding examine(pasted::Reading& reading) {
  const Puzzle& puzzle = reading.puzzle;
  const grade::Wording wording = wording_of(reading);
  Tour& path = reading.path;
  // A closed tour is often written with its start again at the end.
  if (path.size() == square_count(puzzle) + 1 && path.size() > 3 && path.back() == path[0] &&
      is_move(path[path.size() - 2], path[0])) {
    path.pop_back();
  }
  if (const auto misstep = grade::first_misstep(puzzle, path)) {
    const std::string text = fmt::format("not a tour: line {}: {}", reading.lines[misstep->index],
                                         grade::describe(*misstep, path, wording));
    const Square wrong = path[misstep->index];
    path.resize(misstep->index);
    const bool in_picture = contains(puzzle.board, wrong) || path.empty();
    return {text, Flaw{in_picture ? wrong : path.back(), in_picture,
                       in_picture ? "illegal move" : "leaves board"}};
  }
  if (!reading.numbering_fault.empty()) {
    return {"not a tour: " + reading.numbering_fault,
            Flaw{reading.repeated_at.value_or(path.back()), false,
                 reading.repeated_at ? "same number" : "gap follows"}};
  }
  if (path.size() < square_count(puzzle)) {
    return reading.doubt.empty() ? judge_unfinished(reading, wording) : Finding{"", Flaw{}};
  }
  const bool closed = path.size() > 2 && is_move(path.back(), path[0]);
  const std::string ends =
      fmt::format("from {} to {}", wording.square(path[0]), wording.square(path.back()));
  if (puzzle.closed && !closed) {
    return {fmt::format("not closed: an open tour {}; no move leads back to its start", ends),
            Flaw{path[0], true, "does not close"}, true};
  }
  reading.puzzle.closed = closed;
  return {fmt::format("tour: {} tour {}", closed ? "a closed" : "an open", ends), std::nullopt,
          true};
}

}  // namespace

Finding judge_path(pasted::Reading& reading) {
  Finding finding = examine(reading);
  if (!finding.is_tour && !reading.doubt.empty()) {
    throw pasted::Unclear(reading.doubt);
  }
  if (finding.flaw) {
    finding.flaw->first_number = reading.first_number;
  }
  const Puzzle& puzzle = reading.puzzle;
  finding.text += fmt::format(
      "\nRead as {}, on the {} board{}.\n", reading.how, name(puzzle.board),
      puzzle.holes.empty() ? "" : fmt::format(" less {} for holes", puzzle.holes.size()));
  finding.text += finding.is_tour || reading.caveat.empty() ? "" : reading.caveat + "\n";
  return finding;
}

}  // namespace knight::commands
