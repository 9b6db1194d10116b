#include "commands/no_tour.hpp"

#include <fmt/format.h>

#include <functional>
#include <string>

#include "board/notation.hpp"
#include "board/puzzle.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "support/progress.hpp"
#include "tour/obstacle.hpp"

namespace knight::commands {
namespace {

std::string explain_whole_board(const Puzzle& puzzle, const Reason& reason) {
  const Board board = puzzle.board;
  if (find_obstacle({board})) {
    return fmt::format("{} has no tour from any square: {}", name(board), describe(reason));
  }
  const Square start = puzzle.prefix.empty() ? Square{} : puzzle.prefix[0];
  if (puzzle.closed) {
    return fmt::format("{} has no closed tour: {}; without --closed, --start {} works", name(board),
                       describe(reason),
                       name(find_obstacle({board, {}, {start}}) ? Square{} : start));
  }
  return fmt::format("{} has no tour from {}: {}; --start A1 works", name(board), name(start),
                     describe(reason));
}

std::string explain_prefix(const Puzzle& puzzle) {
  if (puzzle.end == puzzle.prefix[0] && square_count(puzzle) > 1) {
    return fmt::format(
        "{} cannot be both the start and the end; --closed alone ends one move from the start",
        name(puzzle.prefix[0]));
  }
  Progress progress("looking ahead", square_count(puzzle));
  const Hint advice = hint(puzzle, {std::ref(progress)});
  if (!advice.lost_at) {
    return fmt::format("{} has no such tour from any square: {}", name(puzzle.board),
                       describe(advice.reason));
  }
  return fmt::format("square {0}, {1}, cannot be finished and {2} can; after {1}: {3}",
                     *advice.lost_at + 1, name(puzzle.prefix[*advice.lost_at]),
                     name(advice.next.value()), describe(advice.reason));
}

}  // namespace

int report_no_tour(std::string_view command, const Puzzle& puzzle, const Reason& reason) {
  print(fmt::format("{}\n", no_tour_text));
  flush_output();
  if (is_whole_board(puzzle)) {
    report(command, explain_whole_board(puzzle, reason));
  } else if (puzzle.prefix.empty()) {
    report(command, fmt::format("{} has no such tour: {}", name(puzzle.board), describe(reason)));
  } else {
    report(command, explain_prefix(puzzle));
  }
  return exit_no;
}

}  // namespace knight::commands
