// Counting and listing, as whole processes.
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <string>
#include <vector>

#include "measure.hpp"
#include "reference_search.hpp"
#include "steps.hpp"

namespace knight::detail::bench {
namespace {

struct Command {
  std::vector<std::string> arguments;
  double most_million_steps = 0;
  double most_mib = 0;  // 0 for no target.
};

/// Without the note that a count has on stderr, which would break up the report.
std::vector<std::string> knight_with(std::vector<std::string> arguments) {
  arguments.insert(arguments.begin(),
                   {"sh", "-c", R"(exec "$0" "$@" 2>/dev/null)", program("knight")});
  return arguments;
}

void bench_commands(Report& report, const std::vector<Command>& commands, int rounds) {
  std::vector<double> peak_mib(commands.size());
  std::vector<Job> jobs;
  jobs.reserve(commands.size());
  for (std::size_t i = 0; i < commands.size(); ++i) {
    jobs.emplace_back([&, i] { peak_mib[i] = run(knight_with(commands[i].arguments)); });
  }
  const std::vector<double> steps = steps_for(jobs, rounds);
  for (std::size_t i = 0; i < commands.size(); ++i) {
    const Command& command = commands[i];
    const std::string name = fmt::format("{}", fmt::join(command.arguments, " "));
    report.at_most(command.most_million_steps, steps[i] / million, name + ": million steps", "");
    if (command.most_mib > 0) {
      report.at_most(command.most_mib, peak_mib[i], name + ": peak memory, MiB", "");
    }
  }
}

void bench_against_backtracking() {
  const Job backtrack = [] { static_cast<void>(test::count_by_exhaustion({5, 6})); };
  const std::vector<double> seconds =
      median_seconds(1, {process(knight_with({"count", "5", "6"})), backtrack});
  Report::note(seconds[1] / seconds[0], "count 5 6: times faster than backtracking",
               versus(seconds[0], seconds[1]));
}

}  // namespace

void bench_count(Report& report) {
  const std::vector<Command> quick{{{"count", "6"}, 12},
                                   {{"count", "6", "8"}, 100},
                                   {{"count", "5", "30"}, 70},
                                   {{"count", "3", "1000"}, 12},
                                   {{"count", "4", "100"}, 8},
                                   {{"solve", "6", "--closed", "--all"}, 100},
                                   {{"solve", "8", "--limit", "100000"}, 14},
                                   {{"solve", "26", "--limit", "10000"}, 5},
                                   {{"solve", "100", "--limit", "1000"}, 8}};
  // 15 million steps are about a second.
  const std::vector<Command> slow{
      {{"count", "3", "10000", "--closed"}, 16, 26},
      {{"count", "3", "10000"}, 89, 74},
      {{"count", "4", "1000"}, 30, 60},
      {{"count", "5", "100", "--closed"}, 10, 21},
      {{"count", "5", "100"}, 112, 79},
      {{"count", "6", "40", "--closed"}, 108, 109},
      {{"count", "6", "12"}, 124, 315},
      {{"count", "7", "8", "--closed"}, 45, 252},
      {{"count", "7"}, 69, 400},
      {{"count", "7", "8"}, 445, 1024},
      {{"count", "8", "--prefix", "B6A8C7A6B8D7F8H7G5H3G1E2C1A2"}, 124, 496},
      {{"count", "8", "--closed"}, 445, 1024}};
  bench_commands(report, quick, 3);
  bench_commands(report, slow, 1);
  bench_against_backtracking();
}

}  // namespace knight::detail::bench
