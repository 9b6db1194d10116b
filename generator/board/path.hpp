// Whether a path is legal. Nothing else decides that, but for the proof checker.
#pragma once

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>
#include <vector>

#include "board/puzzle.hpp"

namespace knight {

/// Why the square at `place` may not come there, after a legal beginning.
[[nodiscard]] inline std::optional<Reason> misstep(const Puzzle& puzzle, const Tour& path,
                                                   std::size_t place,
                                                   const std::vector<bool>& visited) {
  const Board board = puzzle.board;
  const Square square = path[place];
  if (!has(puzzle, square)) {
    return Reason{
        contains(board, square) ? Cause::hole : Cause::off_board, board, {square}, {place}};
  }
  if (visited[index_of(board, square)]) {
    const auto earlier = static_cast<std::size_t>(std::ranges::find(path, square) - path.begin());
    return Reason{Cause::repeat, board, {square}, {place, earlier}};
  }
  if (place > 0 && !is_move(path[place - 1], square)) {
    return Reason{Cause::jump, board, {square, path[place - 1]}, {place}};
  }
  if (place < puzzle.prefix.size() && square != puzzle.prefix[place]) {
    return Reason{Cause::leaves_prefix, board, {square, puzzle.prefix[place]}, {place}};
  }
  if (square == puzzle.end && place + 1 < square_count(puzzle)) {
    return Reason{Cause::end_too_soon, board, {square}, {place}};
  }
  return std::nullopt;
}

/// `check_path`, for a puzzle that is known to make sense.
[[nodiscard]] inline PathCheck examine_path(const Puzzle& puzzle, const Tour& path) {
  using Verdict = PathCheck::Verdict;
  const Board board = puzzle.board;
  std::vector<bool> visited(area(board));
  for (std::size_t place = 0; place < path.size(); ++place) {
    if (std::optional<Reason> fault = misstep(puzzle, path, place, visited)) {
      return {Verdict::faulty, place, std::move(*fault)};
    }
    visited[index_of(board, path[place])] = true;
  }
  const std::size_t length = path.size();
  for (std::size_t index = 0; length < square_count(puzzle); ++index) {
    if (const Square missed = square_at(board, index); !visited[index] && has(puzzle, missed)) {
      return {Verdict::unfinished,
              length,
              {Cause::unfinished, board, {missed}, {length, square_count(puzzle)}}};
    }
  }
  if (length == 0) {
    return {Verdict::faulty, 0, {Cause::no_squares, board}};
  }
  if (length > 2 && is_move(path.back(), path[0])) {
    return {Verdict::closed_tour, length};
  }
  if (puzzle.closed) {
    const Reason reason = length > 2 ? Reason{Cause::not_closed, board, {path.back(), path[0]}}
                                     : Reason{Cause::too_few_to_close, board};
    return {Verdict::faulty, length - 1, reason};
  }
  return {Verdict::open_tour, length};
}

}  // namespace knight
