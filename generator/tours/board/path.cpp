#include "board/path.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>
#include <utility>

namespace knight::detail {
namespace {

/// Why the square at `place` may not come there, after a legal beginning.
std::optional<Reason> misstep(const Puzzle& puzzle, const Tour& path, std::size_t place,
                              const std::vector<bool>& visited) {
  const Board board = puzzle.board;
  const Square square = path[place];
  if (!has(puzzle, square)) {
    const Cause cause = contains(board, square) ? Cause::hole : Cause::off_board;
    return Reason{cause, board, {square}, {place}};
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

/// There must be one.
Square first_unvisited(const Puzzle& puzzle, const std::vector<bool>& visited) {
  std::size_t index = 0;
  while (visited[index] || !has(puzzle, square_at(puzzle.board, index))) {
    ++index;
  }
  return square_at(puzzle.board, index);
}

/// For a legal path over all the squares.
PathCheck examine_ends(const Puzzle& puzzle, const Tour& tour) {
  using Verdict = PathCheck::Verdict;
  const std::size_t length = tour.size();
  const bool is_long_enough = length > 2;
  if (is_long_enough && is_move(tour.back(), tour.front())) {
    return {Verdict::closed_tour, length};
  }
  if (!puzzle.closed) {
    return {Verdict::open_tour, length};
  }
  if (!is_long_enough) {
    return {Verdict::faulty, length - 1, {Cause::too_few_to_close, puzzle.board}};
  }
  return {
      Verdict::faulty, length - 1, {Cause::not_closed, puzzle.board, {tour.back(), tour.front()}}};
}

}  // namespace

PathCheck examine_path(const Puzzle& puzzle, const Tour& path) {
  using Verdict = PathCheck::Verdict;
  const Board board = puzzle.board;
  std::vector<bool> visited(area(board));
  for (std::size_t place = 0; place < path.size(); ++place) {
    if (std::optional<Reason> fault = misstep(puzzle, path, place, visited)) {
      return {Verdict::faulty, place, std::move(*fault)};
    }
    visited[index_of(board, path[place])] = true;
  }
  if (path.size() < square_count(puzzle)) {
    const Square missed = first_unvisited(puzzle, visited);
    return {Verdict::unfinished,
            path.size(),
            {Cause::unfinished, board, {missed}, {path.size(), square_count(puzzle)}}};
  }
  if (path.empty()) {
    return {Verdict::faulty, 0, {Cause::no_squares, board}};
  }
  return examine_ends(puzzle, path);
}

Tour next_squares(const Puzzle& puzzle) {
  if (examine_path(puzzle, puzzle.prefix).verdict != PathCheck::Verdict::unfinished) {
    return {};
  }
  Tour candidates;
  if (puzzle.prefix.empty()) {
    candidates = squares_of(puzzle);
  } else {
    for (const Move move : knight_moves) {
      candidates.push_back(puzzle.prefix.back() + move);
    }
  }
  const std::vector<bool> visited = visited_by(puzzle.board, puzzle.prefix);
  Tour path = puzzle.prefix;
  path.emplace_back();
  const bool is_last = path.size() == square_count(puzzle);
  std::erase_if(candidates, [&](Square next) {
    path.back() = next;
    return misstep(puzzle, path, path.size() - 1, visited) ||
           (is_last && !closes(puzzle, path.front(), next));
  });
  return candidates;
}

std::vector<bool> visited_by(Board board, const Tour& path) {
  std::vector<bool> visited(area(board));
  for (const Square square : path) {
    visited[index_of(board, square)] = true;
  }
  return visited;
}

}  // namespace knight::detail
