#include "commands/no_tour.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <functional>
#include <string>

#include "board/puzzle.hpp"
#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "formats/fatal_move.hpp"
#include "notation/notation.hpp"

namespace knight::detail::commands {
namespace {

std::string explain_whole_board(const Puzzle& puzzle, const Reason& reason) {
  const Board board = puzzle.board;
  if (!has_tour({board})) {
    return fmt::format("{} has no tour from any square: {}", board_name(board), describe(reason));
  }
  const Square start = puzzle.prefix.empty() ? Square{} : puzzle.prefix[0];
  if (puzzle.closed) {
    return fmt::format(
        "{} has no closed tour: {}; without --closed, --start {} works", board_name(board),
        describe(reason),
        square_name(has_tour({.board = board, .prefix = {start}}) ? start : Square{}));
  }
  return fmt::format("{} has no tour from {}: {}; --start A1 works", board_name(board),
                     square_name(start), describe(reason));
}

std::string explain_prefix(const Puzzle& puzzle) {
  const std::string board = board_name(puzzle.board);
  if (puzzle.end == puzzle.prefix[0] && square_count(puzzle) > 1) {
    return fmt::format(
        "{} cannot be both the start and the end; --closed alone ends one move from the start",
        square_name(puzzle.prefix[0]));
  }
  Progress progress("looking ahead", square_count(puzzle));
  const Hint advice = hint(puzzle, {std::ref(progress)});
  const std::string reason = describe(advice.reason);
  if (!advice.lost_at) {
    return fmt::format("{} has no such tour from any square: {}", board, reason);
  }
  if (*advice.lost_at == 0) {
    return fmt::format("{} has no such tour from {}: {}; --start {} works", board,
                       square_name(puzzle.prefix[0]), reason, square_name(advice.next.value()));
  }
  return fmt::format("{}", fmt::join(describe_fatal_move(puzzle.prefix, advice), "; "));
}

std::string explain(const Puzzle& puzzle, const Reason& reason) {
  if (is_whole_board(puzzle)) {
    return explain_whole_board(puzzle, reason);
  }
  if (puzzle.prefix.empty()) {
    return fmt::format("{} has no such tour: {}", board_name(puzzle.board), describe(reason));
  }
  return explain_prefix(puzzle);
}

}  // namespace

int report_no_tour(std::string_view command, const Style& style, const Puzzle& puzzle,
                   const Reason& reason) {
  const bool is_json = style.format == Format::json;
  if (!is_json) {
    print(fmt::format("{}\n", no_tour_text));
    flush_output();  // Finding the fatal move may take long.
  }
  const std::string explanation = explain(puzzle, reason);
  if (is_json) {
    render(style, puzzle, walk_of({}), {.outcome = no_tour_text, .reason = explanation});
    flush_output();
  }
  report(command, explanation);
  return exit_no;
}

}  // namespace knight::detail::commands
