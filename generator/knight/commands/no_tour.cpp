#include "commands/no_tour.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

#include "board/puzzle.hpp"
#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "formats/fatal_move.hpp"
#include "notation/notation.hpp"

namespace knight::detail::commands {
namespace {

std::string start_that_works(Square start, StartFrom source) {
  return fmt::format("{} {} works", source == StartFrom::option ? "--start" : "a start on",
                     square_name(start));
}

std::string explain_whole_board(const Puzzle& puzzle, const Reason& reason, StartFrom source) {
  const Board board = puzzle.board;
  if (!has_tour({board})) {
    return fmt::format("{} has no tour from any square: {}", board_name(board), describe(reason));
  }
  const Square start = puzzle.prefix.empty() ? Square{} : puzzle.prefix[0];
  if (puzzle.closed) {
    return fmt::format(
        "{} has no closed tour: {}; without --closed, {}", board_name(board), describe(reason),
        start_that_works(has_tour({.board = board, .prefix = {start}}) ? start : Square{}, source));
  }
  return fmt::format("{} has no tour from {}: {}; {}", board_name(board), square_name(start),
                     describe(reason), start_that_works({}, source));
}

/// The answer is known by now, and the advice may be far harder to find. So it gets a second, and
/// on a large board the time to walk it a few times.
Hint hint_in_bounded_time(const Puzzle& puzzle) {
  using std::chrono::steady_clock;
  const auto squares = static_cast<std::int64_t>(square_count(puzzle));
  const auto deadline =
      steady_clock::now() + std::chrono::seconds(1) + squares * std::chrono::microseconds(30);
  Progress progress("looking ahead", square_count(puzzle));
  return hint(puzzle, {[&](std::size_t settled) {
                progress.reach(settled);
                return steady_clock::now() < deadline;
              }});
}

std::string explain_prefix(const Puzzle& puzzle, const Reason& reason_as_given, StartFrom source) {
  const std::string board = board_name(puzzle.board);
  const std::string start = square_name(puzzle.prefix[0]);
  if (puzzle.end == puzzle.prefix[0] && square_count(puzzle) > 1) {
    return start +
           " cannot be both the start and the end; --closed alone ends one move from the start";
  }
  // A start alone is known to be lost, and the hint need not show that again.
  const bool is_start = puzzle.prefix.size() == 1;
  const Hint advice = hint_in_bounded_time(is_start ? with_prefix(puzzle, {}) : puzzle);
  if (advice.outcome == Outcome::stopped) {
    return fmt::format(
        "{} has no such tour {}: {}; the search for a better beginning ran out of time", board,
        is_start ? "from " + start : "with this prefix", describe(reason_as_given));
  }
  if (!advice.next) {
    return fmt::format("{} has no such tour from any square: {}", board, describe(advice.reason));
  }
  if (is_start || advice.lost_at == 0U) {
    return fmt::format("{} has no such tour from {}: {}; {}", board, start,
                       describe(is_start ? reason_as_given : advice.reason),
                       start_that_works(advice.next.value(), source));
  }
  return fmt::format("{}", fmt::join(describe_fatal_move(puzzle.prefix, advice), "; "));
}

std::string explain(const Puzzle& puzzle, const Reason& reason, StartFrom source) {
  if (is_whole_board(puzzle)) {
    return explain_whole_board(puzzle, reason, source);
  }
  if (puzzle.prefix.empty()) {
    return fmt::format("{} has no such tour: {}", board_name(puzzle.board), describe(reason));
  }
  return explain_prefix(puzzle, reason, source);
}

}  // namespace

int report_no_tour(std::string_view command, const Style& style, const Puzzle& puzzle,
                   const Reason& reason, StartFrom source) {
  const bool is_json = style.format == Format::json;
  if (!is_json) {
    print(fmt::format("{}\n", no_tour_text));
    flush_output();  // Finding the fatal move may take long.
  }
  const std::string explanation = explain(puzzle, reason, source);
  if (is_json) {
    render(style, puzzle, walk_of({}), {.outcome = no_tour_text, .reason = explanation});
    flush_output();
  }
  report(command, explanation);
  return exit_no;
}

}  // namespace knight::detail::commands
