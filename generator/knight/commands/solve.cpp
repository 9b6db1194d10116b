#include <fmt/format.h>

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "board/puzzle.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "cli/progress.hpp"
#include "commands/commands.hpp"
#include "commands/format_options.hpp"
#include "commands/no_tour.hpp"
#include "commands/puzzle_options.hpp"
#include "formats/tour_list.hpp"
#include "input/judge_cases.hpp"

namespace knight::detail::commands {
namespace {

struct SolveOptions {
  PuzzleOptions puzzle;
  FormatOptions format;
  bool all = false;
  Typed limit;
  Typed input;
};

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

void refuse_all_but_input(const CLI::App& command) {
  for (const CLI::Option* const option : command.get_options()) {
    if (option->count() > 0 && option->get_name() != "--input") {
      throw Error(fmt::format(
          "--input excludes {}: judge input has its own boards, and asks for one tour of each",
          option->get_name()));
    }
  }
}

Solution solve_with_progress(const Puzzle& puzzle) {
  Progress progress("solving", square_count(puzzle));
  return solve(puzzle, {std::ref(progress)});
}

/// Returns whether there is a tour.
bool list_tours(const Puzzle& puzzle, Format format, std::uint64_t limit) {
  TourList list(format, puzzle);
  std::uint64_t printed = 0;
  std::optional<Progress> until_first(std::in_place, "solving", square_count(puzzle));
  const auto print_tour = [&](const Tour& tour) {
    until_first.reset();
    list.print_next(tour);
    ++printed;
    if (printed == 1) {
      flush_output();
    }
    return printed < limit;
  };
  const auto while_searching = [&](std::size_t settled) {
    if (until_first) {
      until_first->reach(settled);
    }
    flush_output_if_stale();
    return true;
  };
  return each_tour(puzzle, print_tour, {while_searching}) == Outcome::found;
}

StartFrom source_of_start(const PuzzleOptions& options, const Puzzle& puzzle) {
  const bool is_by_option = options.prefix.empty() && (options.start || puzzle.prefix.empty());
  return is_by_option ? StartFrom::option : StartFrom::prefix_or_map;
}

int run_solve(const CLI::App& command, const SolveOptions& options) {
  if (options.input) {
    refuse_all_but_input(command);
    return answer_judge_input(*options.input);
  }
  const Style style = read_style(options.format);
  const Puzzle puzzle =
      read_puzzle(options.puzzle, limits::squares_to_solve, "knight solve",
                  ", and 'knight tour' gives a tour of a larger board, though not the first");
  require_squares(puzzle);
  require_within_limit(style.format, puzzle.board);
  if (options.all || options.limit) {
    const std::uint64_t limit =
        options.limit ? parse_number("--limit", *options.limit, 1, UINT64_MAX) : UINT64_MAX;
    if (list_tours(puzzle, style.format, limit)) {
      return exit_done;
    }
    // There is none, and `solve` says why.
  }
  const Solution solution = solve_with_progress(puzzle);
  if (solution.outcome == Outcome::impossible) {
    return report_no_tour("knight solve", style, puzzle, solution.reason,
                          source_of_start(options.puzzle, puzzle));
  }
  render(style, puzzle, walk_of(solution.tour));
  return exit_done;
}

}  // namespace

CLI::App* add_solve(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<SolveOptions>();
  CLI::App* const command =
      program.add_subcommand("solve", "Print the first tour that meets your constraints, or all");
  add_puzzle_options(*command, options->puzzle, limits::squares_to_solve);
  command->add_flag("--all", options->all, "Print every such tour, in order");
  command->add_option("--limit", options->limit, "Print the first N")->option_text("N");
  add_format_options(*command, options->format, "path if absent");
  command->add_option("--input", options->input, "Instead, answer judge input with sides up to 26")
      ->option_text("FILE");
  command->footer(
      "Exits with 1 if there is no such tour, and says why.\n\n"
      "Example:\n  knight solve 8x8 --prefix A1B3C1 --closed --format board");
  return command->callback(
      [command, options, &ending] { ending.status = run_solve(*command, *options); });
}

}  // namespace knight::detail::commands
