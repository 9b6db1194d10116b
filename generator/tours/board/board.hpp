// The geometry that every search shares: squares, boards and the knight's moves.
#pragma once

#include <array>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <knight/tours.hpp>
#include <span>
#include <vector>

namespace knight::detail {

/// The judge problem allows boards of this many squares.
inline constexpr int judge_max_area = 26;
/// The longest side that one letter a column can name.
inline constexpr int lettered_max_side = 26;

[[nodiscard]] constexpr int colour(Square square) { return (square.column ^ square.row) & 1; }
[[nodiscard]] constexpr Square transposed(Square square) { return {square.row, square.column}; }
[[nodiscard]] constexpr Board transposed(Board board) { return {board.columns, board.rows}; }

struct Move {
  int columns = 0;
  int rows = 0;

  constexpr bool operator==(const Move&) const = default;
};

constexpr Square operator+(Square from, Move move) {
  return {from.column + move.columns, from.row + move.rows};
}

constexpr Square operator+(Square origin, Square square) {
  return origin + Move{square.column, square.row};
}

constexpr Move operator-(Square to, Square from) {
  return {to.column - from.column, to.row - from.row};
}

/// Sorted, so that the squares reached are in square order. Move 7 - i undoes move i.
inline constexpr std::array<Move, 8> knight_moves{
    {{-2, -1}, {-2, 1}, {-1, -2}, {-1, 2}, {1, -2}, {1, 2}, {2, -1}, {2, 1}}};

constexpr bool is_move(Square from, Square to) {
  const long long product = static_cast<long long>(to.column - from.column) * (to.row - from.row);
  return product == 2 || product == -2;
}

/// For any board. Use it until a limit has been checked: a size_t may have only 32 bits.
[[nodiscard]] constexpr std::uint64_t wide_area(Board board) {
  return static_cast<std::uint64_t>(board.rows) * static_cast<std::uint64_t>(board.columns);
}

/// For a board that is known to fit in memory.
[[nodiscard]] constexpr std::size_t area(Board board) {
  assert(wide_area(board) <= UINT32_MAX);
  return static_cast<std::size_t>(wide_area(board));
}

[[nodiscard]] constexpr bool contains(Board board, Square square) {
  return square.column >= 0 && square.column < board.columns && square.row >= 0 &&
         square.row < board.rows;
}

/// Whether the board has a side of 4, and `square` is on one of the two middle lines along it.
[[nodiscard]] constexpr bool is_in_middle_of_4(Board board, Square square) {
  const int line = board.rows == 4 ? square.row : square.column;
  return (board.rows == 4 || board.columns == 4) && (line == 1 || line == 2);
}

/// The number of squares before `square` in square order.
[[nodiscard]] constexpr std::size_t index_of(Board board, Square square) {
  return area({board.rows, square.column}) + static_cast<std::size_t>(square.row);
}

[[nodiscard]] constexpr Square square_at(Board board, std::size_t index) {
  const auto height = static_cast<std::size_t>(board.rows);
  return {static_cast<int>(index / height), static_cast<int>(index % height)};
}

/// A stretch of a tour, counted from `origin` rather than from A1. It lies within a square of
/// `run_reach` lines a side that holds the origin.
using VisitRun = std::function<void(Square origin, std::span<const Square> squares)>;
inline constexpr int run_reach = 48;

/// A tour that need not fit in memory: it gives its runs in order.
using Walk = std::function<void(const VisitRun&)>;

/// `tour` must outlive the result.
[[nodiscard]] inline Walk walk_of(const Tour& tour) {
  return [&tour](const VisitRun& visit) {
    for (const Square square : tour) {
      visit(square, std::array{Square{}});
    }
  };
}

/// For each square's index, the indices one move away, in square order.
[[nodiscard]] inline std::vector<std::vector<std::size_t>> neighbour_lists(Board board) {
  std::vector<std::vector<std::size_t>> lists(area(board));
  for (std::size_t from = 0; from < lists.size(); ++from) {
    for (const Move move : knight_moves) {
      if (const Square to = square_at(board, from) + move; contains(board, to)) {
        lists[from].push_back(index_of(board, to));
      }
    }
  }
  return lists;
}

/// The squares of `board` that have these indices.
[[nodiscard]] inline Tour squares_at(Board board, const std::vector<std::size_t>& indices) {
  Tour squares;
  squares.reserve(indices.size());
  for (const std::size_t index : indices) {
    squares.push_back(square_at(board, index));
  }
  return squares;
}

/// Every board of at most `most_squares` squares with sides up to 26, by rows and then by columns.
[[nodiscard]] inline std::vector<Board> boards_up_to(int most_squares) {
  std::vector<Board> boards;
  for (int rows = 1; rows <= lettered_max_side; ++rows) {
    for (int columns = 1; columns <= lettered_max_side && rows * columns <= most_squares;
         ++columns) {
      boards.push_back({rows, columns});
    }
  }
  return boards;
}

}  // namespace knight::detail
