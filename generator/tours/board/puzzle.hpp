// Questions about a puzzle. Below the library's calls, its holes are in square order, each once.
#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>

#include "board/board.hpp"

namespace knight::detail {

inline void put_in_order(Tour& holes) {
  std::ranges::sort(holes);
  holes.erase(std::unique(holes.begin(), holes.end()), holes.end());
}

/// Whether `square` is on the board and no hole.
[[nodiscard]] inline bool has(const Puzzle& puzzle, Square square) {
  return contains(puzzle.board, square) && !std::ranges::binary_search(puzzle.holes, square);
}

[[nodiscard]] inline std::size_t square_count(const Puzzle& puzzle) {
  return area(puzzle.board) - puzzle.holes.size();
}

/// The squares to visit, in square order.
[[nodiscard]] inline Tour squares_of(const Puzzle& puzzle) {
  Tour all;
  all.reserve(square_count(puzzle));
  for (std::size_t index = 0; index < area(puzzle.board); ++index) {
    if (const Square square = square_at(puzzle.board, index); has(puzzle, square)) {
      all.push_back(square);
    }
  }
  return all;
}

[[nodiscard]] inline bool is_plain(const Puzzle& puzzle) {
  return puzzle.holes.empty() && puzzle.prefix.empty() && !puzzle.end && !puzzle.closed;
}

/// Whether it asks for no more than a start and a closed tour, which rules settle at any size.
[[nodiscard]] inline bool is_whole_board(const Puzzle& puzzle) {
  return puzzle.holes.empty() && puzzle.prefix.size() <= 1 && !puzzle.end;
}

/// Whether these two ends meet `closed`, if the puzzle asks for that.
[[nodiscard]] inline bool closes(const Puzzle& puzzle, Square first, Square last) {
  return !puzzle.closed || (square_count(puzzle) > 2 && is_move(first, last));
}

/// A knight changes colour on every move, so the first square settles the colour of the last.
[[nodiscard]] inline bool has_end_colour(const Puzzle& puzzle, Square first, Square last) {
  return (colour(first) == colour(last)) == (square_count(puzzle) % 2 == 1);
}

/// Whether the colours and the constraints let a tour from `first` end on `last`.
[[nodiscard]] inline bool may_join(const Puzzle& puzzle, Square first, Square last) {
  return has_end_colour(puzzle, first, last) && (first != last || square_count(puzzle) == 1) &&
         puzzle.end.value_or(last) == last && closes(puzzle, first, last);
}

[[nodiscard]] inline Puzzle with_prefix(Puzzle puzzle, Tour squares) {
  puzzle.prefix = std::move(squares);
  return puzzle;
}

}  // namespace knight::detail
