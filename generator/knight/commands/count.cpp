#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include "board/puzzle.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/words.hpp"
#include "commands/commands.hpp"
#include "commands/puzzle_options.hpp"

namespace knight::detail::commands {
namespace {

/// Long division, for a number that `divisor` goes into.
std::string divided(const std::string& decimal, std::uint64_t divisor) {
  std::string quotient;
  std::uint64_t remainder = 0;
  for (const char digit : decimal) {
    remainder = 10 * remainder + static_cast<std::uint64_t>(digit - '0');
    quotient += static_cast<char>('0' + remainder / divisor);
    remainder %= divisor;
  }
  return quotient.substr(quotient.find_first_not_of('0'));
}

/// Published tables mostly count a tour once, whatever its direction and, if it is closed, its
/// start. Empty if that makes no difference.
std::string as_tables_count(const Puzzle& puzzle, const std::string& tours) {
  const std::size_t squares = square_count(puzzle);
  const std::size_t squares_given = puzzle.prefix.size() + (puzzle.end ? 1 : 0);
  if (puzzle.closed && squares_given == 0) {
    return fmt::format("that is {} from {} starts in 2 directions",
                       counted(divided(tours, 2 * std::uint64_t{squares}), "loop"), squares);
  }
  if (puzzle.closed && squares_given == 1) {
    return fmt::format("that is {} in 2 directions", counted(divided(tours, 2), "loop"));
  }
  if (squares_given == 0 && squares > 1) {
    return fmt::format("that is {} in 2 directions", counted(divided(tours, 2), "path"));
  }
  return "";
}

Count count_with_progress(const Puzzle& puzzle) try {
  Progress progress("counting", square_count(puzzle));
  return count_tours(puzzle, {std::ref(progress)});
} catch (const std::length_error& limit) {
  const bool could_be_closed = !puzzle.closed && square_count(puzzle) % 2 == 0;
  throw Error(fmt::format(
      "{}; {} may bring it within reach, and 'knight solve --limit N' lists the first tours",
      limit.what(),
      could_be_closed ? "a longer --prefix, more --holes or --closed"
                      : "a longer --prefix or more --holes"));
}

void run_count(const PuzzleOptions& options) {
  const Puzzle puzzle = read_puzzle(options, limits::squares_to_solve, "knight count");
  require_squares(puzzle);
  const Count count = count_with_progress(puzzle);
  print(count.decimal + "\n");
  if (count.outcome == Outcome::impossible) {
    return;
  }
  if (const std::string note = as_tables_count(puzzle, count.decimal); !note.empty()) {
    flush_output();
    report("knight count", note);
  }
}

}  // namespace

CLI::App* add_count(CLI::App& program) {
  const auto options = std::make_shared<PuzzleOptions>();
  CLI::App* const command =
      program.add_subcommand("count", "Print how many tours meet your constraints");
  add_puzzle_options(*command, *options, limits::squares_to_solve);
  command->footer(
      "It counts what 'knight solve --all' prints: each direction, and each start of a\n"
      "closed tour. Exits with 0 also for 0, and with 2 if the puzzle is too large to\n"
      "count, as a whole 8x8 board is.\n\n"
      "Example:\n  knight count 6 --closed");
  return command->callback([options] { run_count(*options); });
}

}  // namespace knight::detail::commands
