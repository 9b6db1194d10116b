#include "cli/commands.hpp"
#include "cli/no_tour.hpp"
#include "cli/start_prompt.hpp"
#include "render/render.hpp"
#include "support/arguments.hpp"
#include "support/error.hpp"
#include "tour/any_tour.hpp"
#include "tour/existence.hpp"

namespace knight::cli {

int tour(const TourArguments& arguments) {
  const Board board =
      parse_board(arguments.rows, arguments.columns.value_or(arguments.rows), tour_max_side);
  const Format format = parse_format(arguments.format, board);
  const Square start =
      arguments.start == "-" ? ask_for_start(board) : parse_start(arguments.start, board);
  if (arguments.closed ? why_no_closed_tour(board) : why_no_tour(board, start)) {
    return report_no_tour("knight tour", board, start, arguments.closed);
  }
  render(format, board, AnyTour(board, start, arguments.closed), arguments.closed);
  return exit_done;
}

}  // namespace knight::cli
