#include "reasons/dead_ends.hpp"

#include <cstddef>
#include <vector>

#include "board/path.hpp"
#include "board/puzzle.hpp"

namespace knight::detail {
namespace {

/// In square order.
Tour find_dead_ends(const Puzzle& puzzle) {
  const Board board = puzzle.board;
  std::vector<bool> is_gone = visited_by(board, puzzle.prefix);
  for (const Square hole : puzzle.holes) {
    is_gone[index_of(board, hole)] = true;
  }
  const auto is_way_in = [&](Square from) {
    return contains(board, from) &&
           (!is_gone[index_of(board, from)] || from == puzzle.prefix.back());
  };
  Tour dead_ends;
  for (std::size_t index = 0; index < is_gone.size(); ++index) {
    if (is_gone[index]) {
      continue;
    }
    const Square square = square_at(board, index);
    int ways_in = 0;
    for (const Move move : knight_moves) {
      ways_in += is_way_in(square + move) ? 1 : 0;
    }
    if (ways_in == 1) {
      dead_ends.push_back(square);
    }
  }
  return dead_ends;
}

std::optional<Reason> against_ending_on(const Puzzle& puzzle, Square dead_end) {
  const Board board = puzzle.board;
  const Square start = puzzle.prefix.front();
  const Square head = puzzle.prefix.back();
  const std::size_t squares_left = square_count(puzzle) - puzzle.prefix.size();
  if (squares_left > 1 && is_move(head, dead_end)) {
    return Reason{Cause::dead_end_too_soon, board, {dead_end, head}, {squares_left}};
  }
  if (puzzle.end && *puzzle.end != dead_end) {
    return Reason{Cause::dead_end_not_end, board, {dead_end, *puzzle.end}};
  }
  if (!has_end_colour(puzzle, start, dead_end)) {
    return Reason{Cause::dead_end_colour, board, {dead_end}};
  }
  if (!closes(puzzle, start, dead_end)) {
    return Reason{Cause::dead_end_not_closed, board, {dead_end, start}};
  }
  return std::nullopt;
}

}  // namespace

std::optional<Reason> dead_end_obstacle(const Puzzle& puzzle) {
  if (puzzle.prefix.empty()) {
    return std::nullopt;  // Such a square could still be the start.
  }
  const Tour dead_ends = find_dead_ends(puzzle);
  if (dead_ends.empty()) {
    return std::nullopt;
  }
  if (dead_ends.size() > 1) {
    return Reason{Cause::two_dead_ends, puzzle.board, {dead_ends[0], dead_ends[1]}};
  }
  return against_ending_on(puzzle, dead_ends[0]);
}

}  // namespace knight::detail
