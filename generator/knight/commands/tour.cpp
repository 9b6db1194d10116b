#include <knight/tours.hpp>
#include <memory>
#include <string>

#include "commands/commands.hpp"
#include "commands/format_options.hpp"
#include "commands/no_tour.hpp"
#include "commands/puzzle_options.hpp"
#include "commands/stray_squares.hpp"
#include "input/squares.hpp"

namespace knight::detail::commands {
namespace {

struct TourOptions {
  std::string rows;
  Typed columns;
  std::string start = "A1";
  bool closed = false;
  FormatOptions format;
};

int run_tour(const TourOptions& options) {
  const Board board = parse_board(options.rows, options.columns, limits::longest_side);
  const Style style = read_style(options.format);
  require_within_limit(style.format, board);
  const Square start = read_start(options.start, board, "knight tour");
  const Puzzle puzzle{.board = board, .prefix = {start}, .closed = options.closed};
  if (!has_tour(puzzle)) {
    const Solution none = any_tour(puzzle, [](Square /*square*/) {});
    return report_no_tour("knight tour", style, puzzle, none.reason, StartFrom::option);
  }
  render(style, puzzle,
         [&puzzle](const VisitRun& visit) { static_cast<void>(any_tour_in_runs(puzzle, visit)); });
  return exit_done;
}

}  // namespace

CLI::App* add_tour(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<TourOptions>();
  CLI::App* const command =
      program.add_subcommand("tour", "Print a tour from any start on any board, fast");
  command->add_option("P", options->rows, "Rows, 1 to 1000000; or both sides, as in 8x8")
      ->required();
  command->add_option("Q", options->columns, "Columns; P if absent");
  command
      ->add_option("--start", options->start,
                   "C4, ROW,COLUMN from 1, or - to ask on stdin; A1 if absent")
      ->option_text("SQUARE");
  command->add_flag("--closed", options->closed, "End one move from the start");
  add_format_options(*command, options->format,
                     "path if absent. grid and board take up to 25000000\n"
                     "squares, svg 250000 and c 65536");
  explain_stray_squares(*command);
  command->footer(
      "Exits with 1 if there is no tour.\n\n"
      "Example:\n  knight tour 19 --start 12,6 --format grid");
  return command->callback([options, &ending] { ending.status = run_tour(*options); });
}

}  // namespace knight::detail::commands
