#include "commands/commands.hpp"
#include "commands/no_tour.hpp"
#include "commands/puzzle_options.hpp"
#include "read/squares.hpp"
#include "render/render.hpp"
#include "tour/any_tour.hpp"
#include "tour/existence.hpp"

namespace knight::commands {
namespace {

int run_tour(const Arguments& arguments) {
  const Board board = parse_board(arguments.at("P"), arguments.get("Q"), tour_max_side);
  const Format format = parse_format(arguments.get("--format").value_or("path"), board);
  const Square start =
      arguments.has("--start") ? read_start(arguments, board, "knight tour") : Square{};
  Puzzle puzzle = with_prefix(Puzzle{board}, {start});
  puzzle.closed = arguments.has("--closed");
  if (puzzle.closed ? why_no_closed_tour(board) : why_no_tour(board, start)) {
    return report_no_tour("knight tour", puzzle);
  }
  render(format, puzzle,
         [&](const VisitRun& visit) { walk_any_tour(board, start, puzzle.closed, visit); });
  return exit_done;
}

}  // namespace

Command tour() {
  return {"knight tour",
          "Print a tour from any start on any board, fast",
          {{"P", "", "Rows, 1 to 1000000; or both sides, as in 8x8", Parameter::required},
           {"Q", "", "Columns; P if absent"},
           {"--start", "SQUARE", "C4, ROW,COLUMN from 1, or - to ask on stdin; A1 if absent"},
           {"--closed", "", "End one move from the start"},
           {"--format", "FORMAT",
            "path (the default), grid, board, svg or c. grid and board\n"
            "take up to 25000000 squares, svg 250000 and c 65536"}},
          "Exits with 1 if there is no tour.\n\n"
          "Example:\n  knight tour 19 --start 12,6 --format grid",
          run_tour};
}

}  // namespace knight::commands
