#include "tour/existence.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "board/notation.hpp"

namespace knight {
namespace {

/// The board turned, if need be, so that it has no more rows than columns.
Board lying(Board board) { return board.rows <= board.columns ? board : transposed(board); }

/// Turns a square between `board` and `lying(board)`, in either direction.
Square turned(Board board, Square square) {
  return board == lying(board) ? square : transposed(square);
}

std::string cut_reason(Board board, const std::vector<Square>& cut, int pieces) {
  std::vector<std::string> names(cut.size());
  std::ranges::transform(cut, names.begin(),
                         [board](Square square) { return name(turned(board, square)); });
  std::ranges::sort(names);
  return fmt::format(
      "without {} the board falls into {} pieces, and {} squares can join at most {}",
      fmt::join(names, ", "), pieces, cut.size(), cut.size() + 1);
}

std::string four_lines_reason(std::string_view lines, std::string_view such_a_tour) {
  return fmt::format(
      "the two outer {0} reach only the two middle {0}, so {1} would alternate between outer and "
      "middle, and meet outer squares of one colour only",
      lines, such_a_tour);
}

}  // namespace

std::optional<std::string> why_no_tour(Board board) {
  const Board shape = lying(board);
  if (shape.rows == 1 && shape.columns > 1) {
    return "a knight cannot move on a board one square wide";
  }
  if (shape.rows == 2) {
    return fmt::format(
        "every move would go two {0}s along, so the knight never reaches a neighbouring {0}",
        board.rows == 2 ? "column" : "row");
  }
  if (shape == Board{3, 3}) {
    return "no move leads to or from the centre, B2";
  }
  if (shape == Board{3, 5}) {
    return cut_reason(board, {{1, 0}, {1, 2}, {2, 1}, {3, 0}, {3, 2}}, 7);
  }
  if (shape == Board{3, 6}) {
    return cut_reason(board, {{2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}, {3, 2}}, 8);
  }
  if (shape == Board{4, 4}) {
    return cut_reason(board, {{1, 1}, {1, 2}, {2, 1}, {2, 2}}, 6);
  }
  return std::nullopt;
}

std::optional<std::string> why_no_tour(Board board, Square start) {
  if (auto reason = why_no_tour(board)) {
    return reason;
  }
  if (area(board) % 2 == 1 && colour(start) == 1) {
    return "every move changes colour and the corners' colour has one more square, so a tour must "
           "start on that colour";
  }
  if (board.rows == 4 && (start.row == 1 || start.row == 2)) {
    return four_lines_reason("rows", "a tour from a middle row");
  }
  if (board.columns == 4 && (start.column == 1 || start.column == 2)) {
    return four_lines_reason("columns", "a tour from a middle column");
  }
  const Square at = turned(board, start);
  if ((lying(board) == Board{3, 7} && at == Square{3, 1}) ||
      (lying(board) == Board{3, 8} && (at == Square{2, 1} || at == Square{5, 1}))) {
    return "every path from there gets stuck, as a search of them all shows";
  }
  return std::nullopt;
}

std::optional<std::string> why_no_closed_tour(Board board) {
  if (auto reason = why_no_tour(board)) {
    return reason;
  }
  if (area(board) % 2 == 1) {
    return "every move changes colour, so a closed tour needs an even number of squares";
  }
  if (board.rows == 4 || board.columns == 4) {
    return four_lines_reason(board.rows == 4 ? "rows" : "columns", "a closed tour");
  }
  if (lying(board) == Board{3, 8}) {
    return "none of its tours ends one move from its start, as a search of them all shows";
  }
  return std::nullopt;
}

}  // namespace knight
