#include "cli/commands.hpp"
#include "cli/no_tour.hpp"
#include "render/render.hpp"
#include "search/exact_dfs.hpp"
#include "support/arguments.hpp"
#include "support/error.hpp"

namespace knight::cli {

int solve(const SolveArguments& arguments) {
  const Board board =
      parse_board(arguments.rows, arguments.columns, lettered_max_side,
                  "; 'knight tour' gives a tour of a larger board, though not the first");
  const Format format = parse_format(arguments.format, board);
  const Square start = arguments.start ? parse_start(*arguments.start, board) : Square{};
  const std::optional<Tour> tour =
      arguments.start ? exact::first_tour(board, start) : exact::first_tour(board);
  if (!tour) {
    return report_no_tour("knight solve", board, start, false);
  }
  render(format, board, StoredTour{*tour}, false);
  return exit_done;
}

}  // namespace knight::cli
