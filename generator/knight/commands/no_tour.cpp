#include "commands/no_tour.hpp"

#include <fmt/format.h>

#include "board/notation.hpp"
#include "commands/puzzle_options.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "tour/existence.hpp"
#include "tour/obstacle.hpp"

namespace knight::commands {
namespace {

constexpr const char* excluded_by_search = "the exact search excludes it";

/// For a whole board of any size with at most a start, where the rules leave nothing to search.
std::string explain_by_rule(Board board, Square start, bool closed) {
  if (const auto reason = why_no_tour(board)) {
    return fmt::format("{} has no tour from any square: {}", name(board), *reason);
  }
  if (closed) {
    return fmt::format("{} has no closed tour: {}; without --closed, --start {} works", name(board),
                       why_no_closed_tour(board).value(),
                       name(why_no_tour(board, start) ? Square{} : start));
  }
  return fmt::format("{} has no tour from {}: {}; --start A1 works", name(board), name(start),
                     why_no_tour(board, start).value());
}

std::string explanation(const Puzzle& puzzle) {
  const Tour& prefix = puzzle.prefix;
  if (puzzle.holes.empty() && !puzzle.end && prefix.size() <= 1) {
    return explain_by_rule(puzzle.board, prefix.empty() ? Square{} : prefix[0], puzzle.closed);
  }
  if (!prefix.empty() && puzzle.end == prefix[0] && square_count(puzzle) > 1) {
    return fmt::format(
        "{} cannot be both the start and the end; --closed alone ends one move from the start",
        name(prefix[0]));
  }
  const exact::Outlook outlook = prefix.empty() ? exact::Outlook{} : outlook_of(puzzle);
  if (!outlook.next) {
    return fmt::format("{} has no such tour{}: {}", name(puzzle.board),
                       prefix.empty() ? "" : " from any square", why_none_at_all(puzzle));
  }
  const Puzzle lost = with_prefix(puzzle, {prefix.data(), prefix.data() + outlook.sound + 1});
  return fmt::format("square {}, {}, cannot be finished and {} can; after {}: {}",
                     outlook.sound + 1, name(lost.prefix.back()), name(*outlook.next),
                     name(lost.prefix.back()), find_obstacle(lost).value_or(excluded_by_search));
}

}  // namespace

exact::Outlook outlook_of(const Puzzle& puzzle) {
  Progress progress("looking ahead", square_count(puzzle));
  return find_obstacle(with_prefix(puzzle, {})) ? exact::Outlook{}
                                                : exact::outlook(puzzle, showing(progress));
}

std::string why_none_at_all(const Puzzle& puzzle) {
  return find_obstacle(with_prefix(puzzle, {})).value_or(excluded_by_search);
}

int report_no_tour(std::string_view command, const Puzzle& puzzle) {
  print(fmt::format("{}\n", no_tour_text));
  flush_output();
  report(command, explanation(puzzle));
  return exit_no;
}

}  // namespace knight::commands
