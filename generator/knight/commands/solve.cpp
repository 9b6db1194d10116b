#include <fmt/format.h>

#include "commands/commands.hpp"
#include "commands/judge_cases.hpp"
#include "commands/no_tour.hpp"
#include "commands/puzzle_options.hpp"
#include "render/render.hpp"
#include "support/output.hpp"
#include "tour/obstacle.hpp"

namespace knight::commands {
namespace {

int answer_judge_input(const std::string& path) {
  std::uint64_t scenario = 0;
  const CasesRead read =
      for_each_case(path, [&scenario](Board /*unused*/, std::string_view answer) {
        print(fmt::format("Scenario #{}:\n{}\n\n", ++scenario, answer));
      });
  if (!read.warning.empty()) {
    flush_output();
    report("knight solve", read.warning);
  }
  return exit_done;
}

std::optional<Tour> solve_with_progress(const Puzzle& puzzle) {
  Progress progress("solving", square_count(puzzle));
  return find_obstacle(puzzle) ? std::nullopt : exact::first_tour(puzzle, showing(progress));
}

int run_solve(const Arguments& arguments) {
  for (const Parameter& other : puzzle_parameters({{"--format", "", ""}})) {
    arguments.exclude("--input", {other.name});
  }
  if (arguments.has("--input")) {
    return answer_judge_input(arguments.at("--input"));
  }
  const Puzzle puzzle = read_puzzle(arguments, "knight solve");
  const Format format = parse_format(arguments.get("--format").value_or("path"), puzzle.board);
  const std::optional<Tour> tour = solve_with_progress(puzzle);
  if (!tour) {
    return report_no_tour("knight solve", puzzle);
  }
  render(format, puzzle, walk_of(*tour));
  return exit_done;
}

}  // namespace

Command solve() {
  return {
      "knight solve", "Print the first tour that meets your constraints",
      puzzle_parameters({{"--format", "FORMAT", "path (the default), grid, board, svg or c"},
                         {"--input", "FILE", "Instead, answer judge input with sides up to 26"}}),
      "Exits with 1 if there is no such tour, and says why.\n\n"
      "Example:\n  knight solve 8x8 --prefix A1B3C1 --closed --format board",
      run_solve};
}

}  // namespace knight::commands
