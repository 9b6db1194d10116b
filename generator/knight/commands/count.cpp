#include <fmt/format.h>

#include <cmath>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <stdexcept>
#include <string>

#include "board/puzzle.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "cli/words.hpp"
#include "commands/commands.hpp"
#include "commands/puzzle_options.hpp"

namespace knight::detail::commands {
namespace {

constexpr double bytes_a_gib = 1 << 30;

struct CountOptions {
  PuzzleOptions puzzle;
  Typed memory;
  bool undirected = false;
};

std::uint64_t read_memory(const Typed& typed) {
  if (!typed) {
    return limits::bytes_to_count;
  }
  const double gib = parse_amount("--memory", *typed, "GiB", 1'000'000'000);
  return static_cast<std::uint64_t>(std::ceil(gib * bytes_a_gib));
}

/// As a value of --memory: rounded up to whole GiB, or to tenths if it is less than one.
std::string as_gib(std::uint64_t bytes) {
  const double gib = static_cast<double>(bytes) / bytes_a_gib;
  return fmt::format("{}", gib < 1 ? std::ceil(10 * gib) / 10 : std::ceil(gib));
}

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

/// In how many ways the puzzle lets a path or a loop be walked. Tables count it once.
struct Walks {
  std::uint64_t starts = 1;
  std::uint64_t directions = 1;
};

Walks walks_of(const Puzzle& puzzle) {
  const std::size_t squares = square_count(puzzle);
  const std::size_t squares_given = puzzle.prefix.size() + (puzzle.end ? 1 : 0);
  if (squares_given == 0 && squares > 1) {
    return {.starts = puzzle.closed ? squares : 1, .directions = 2};
  }
  if (squares_given == 1 && puzzle.closed) {
    return {.directions = 2};
  }
  return {};
}

Count count_with_progress(const Puzzle& puzzle, std::uint64_t most_bytes) try {
  Progress progress("counting", square_count(puzzle));
  return count_tours(puzzle, {std::ref(progress)}, most_bytes);
} catch (const NeedsMoreMemory& need) {
  throw Error(
      fmt::format("too large to count: it needs about {0} GiB of memory; --memory {0} allows that",
                  as_gib(need.bytes())));
} catch (const std::length_error& limit) {
  throw Error(fmt::format("{}; 'knight solve --limit N' lists the first tours", limit.what()));
}

void run_count(const CountOptions& options) {
  const std::uint64_t most_bytes = read_memory(options.memory);
  const Puzzle puzzle = read_puzzle(options.puzzle, limits::squares_to_solve, "knight count");
  require_squares(puzzle);
  const Count count = count_with_progress(puzzle, most_bytes);
  const Walks walks = walks_of(puzzle);
  if (count.outcome == Outcome::impossible || walks.directions == 1) {
    print(count.decimal + "\n");
    return;
  }
  const std::string undirected = divided(count.decimal, walks.starts * walks.directions);
  if (options.undirected) {
    print(undirected + "\n");
    return;
  }
  print(count.decimal + "\n");
  flush_output();
  const std::string starts = walks.starts > 1 ? fmt::format(" from {} starts", walks.starts) : "";
  report("knight count", fmt::format("that is {}{} in 2 directions",
                                     counted(undirected, puzzle.closed ? "loop" : "path"), starts));
}

}  // namespace

CLI::App* add_count(CLI::App& program) {
  const auto options = std::make_shared<CountOptions>();
  CLI::App* const command =
      program.add_subcommand("count", "Print how many tours meet your constraints");
  add_puzzle_options(*command, options->puzzle, limits::squares_to_solve);
  command->add_flag("--undirected", options->undirected,
                    "Count a path and its reverse once, and a loop once");
  command->add_option("--memory", options->memory, "The most memory to use; 2.5 if absent")
      ->option_text("GIB");
  command->footer(
      "It counts what 'knight solve --all' prints: each direction, and each start of a\n"
      "closed tour. Exits with 0 also for 0, and with 2 if the puzzle is too large to\n"
      "count.\n\n"
      "Example:\n  knight count 5 --start A1\n  knight count 8 --closed --undirected");
  return command->callback([options] { run_count(*options); });
}

}  // namespace knight::detail::commands
