#include "reasons/existence.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>

#include "board/board.hpp"

namespace knight::detail {
namespace {

/// The board turned, if need be, so that it has no more rows than columns.
Board lying(Board board) { return board.rows <= board.columns ? board : transposed(board); }

/// Turns a square between `board` and `lying(board)`, in either direction.
Square turned(Board board, Square square) {
  return board == lying(board) ? square : transposed(square);
}

Reason falls_apart(Board board, Tour cut, std::size_t pieces) {
  for (Square& square : cut) {
    square = turned(board, square);
  }
  std::ranges::sort(cut);
  return {Cause::falls_apart, board, std::move(cut), {pieces}};
}

std::optional<Reason> against_board(Board board) {
  const Board shape = lying(board);
  if (shape.rows <= 2 && shape.columns > 1) {
    return Reason{Cause::too_narrow, board};
  }
  if (shape == Board{3, 3}) {
    return Reason{Cause::centre_of_3x3, board, {{1, 1}}};
  }
  if (shape == Board{3, 5}) {
    return falls_apart(board, {{1, 0}, {1, 2}, {2, 1}, {3, 0}, {3, 2}}, 7);
  }
  if (shape == Board{3, 6}) {
    return falls_apart(board, {{2, 0}, {2, 1}, {2, 2}, {3, 0}, {3, 1}, {3, 2}}, 8);
  }
  if (shape == Board{4, 4}) {
    return falls_apart(board, {{1, 1}, {1, 2}, {2, 1}, {2, 2}}, 6);
  }
  return std::nullopt;
}

std::optional<Reason> against_start(Board board, Square start) {
  if (wide_area(board) % 2 == 1 && colour(start) == 1) {
    return Reason{Cause::start_colour, board, {start}};
  }
  if (is_in_middle_of_4(board, start)) {
    return Reason{Cause::middle_start, board, {start}};
  }
  const Square at = turned(board, start);
  if ((lying(board) == Board{3, 7} && at == Square{3, 1}) ||
      (lying(board) == Board{3, 8} && (at == Square{2, 1} || at == Square{5, 1}))) {
    return Reason{Cause::searched, board};
  }
  return std::nullopt;
}

/// A closed tour passes every square, so the start does not matter.
std::optional<Reason> against_closing(Board board) {
  if (wide_area(board) % 2 == 1) {
    const std::uint64_t fewer = wide_area(board) / 2;
    if (!std::in_range<std::size_t>(fewer + 1)) {
      return Reason{Cause::closed_odd, board};
    }
    const auto count = static_cast<std::size_t>(fewer);
    return Reason{Cause::closed_odd, board, {}, {count + 1, count}};
  }
  if (board.rows == 4 || board.columns == 4) {
    return Reason{Cause::closed_side_of_4, board};
  }
  if (lying(board) == Board{3, 8}) {
    return Reason{Cause::searched, board};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reason> rule_against(Board board, Square start, bool closed) {
  if (std::optional<Reason> reason = against_board(board)) {
    return reason;
  }
  return closed ? against_closing(board) : against_start(board, start);
}

}  // namespace knight::detail
