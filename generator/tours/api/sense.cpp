#include "api/sense.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>

#include "board/path.hpp"
#include "board/puzzle.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

void require_board(Board board, std::uint64_t most_squares) {
  const std::string subject = "the board " + board_name(board);
  if (std::min(board.rows, board.columns) < 1 ||
      std::max(board.rows, board.columns) > limits::longest_side) {
    throw std::invalid_argument(subject + " must have sides from 1 to " +
                                std::to_string(limits::longest_side));
  }
  if (wide_area(board) > most_squares) {
    throw std::invalid_argument(subject + " is past the limit of " + std::to_string(most_squares) +
                                " squares");
  }
}

void require_on_board(const std::string& what, Square square, Board board) {
  if (!contains(board, square)) {
    throw std::invalid_argument(what + " " + square_name(square) + " is off the " +
                                board_name(board) + " board");
  }
}

}  // namespace

Puzzle sensible(Puzzle puzzle, std::uint64_t most_squares) {
  require_board(puzzle.board, most_squares);
  for (const Square hole : puzzle.holes) {
    require_on_board("the hole", hole, puzzle.board);
  }
  put_in_order(puzzle.holes);
  if (puzzle.end) {
    require_on_board("the end", *puzzle.end, puzzle.board);
    if (!has(puzzle, *puzzle.end)) {
      throw std::invalid_argument("the end " + square_name(*puzzle.end) + " is a hole");
    }
  }
  // A lone start takes no memory a square, which `any_tour` could not spare.
  if (puzzle.prefix.size() == 1 && puzzle.holes.empty()) {
    require_on_board("the start", puzzle.prefix[0], puzzle.board);
  } else if (!puzzle.prefix.empty()) {
    const PathCheck check = examine_path({puzzle.board, puzzle.holes}, puzzle.prefix);
    if (check.verdict == PathCheck::Verdict::faulty) {
      throw std::invalid_argument("the prefix: " + describe(check.reason));
    }
  }
  return puzzle;
}

}  // namespace knight::detail
