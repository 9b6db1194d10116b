#include "reference_search.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace knight::detail::test {

bool any_tour_from(const Puzzle& puzzle, Tour path,
                   const std::function<bool(const Tour&)>& accept) {
  const Board board = puzzle.board;
  const std::size_t size = area(board) - puzzle.holes.size();
  const auto neighbours = neighbour_lists(board);
  std::vector<int> taken(area(board));
  for (const Square square : path) {
    taken[index_of(board, square)] = 1;
  }
  for (const Square hole : puzzle.holes) {
    taken[index_of(board, hole)] = 1;
  }
  const auto go_on = [&](const auto& self, std::size_t from) -> bool {
    bool accepted = path.size() == size && accept(path);
    for (const std::size_t next : neighbours[from]) {
      if (!accepted && taken[next] == 0) {
        taken[next] = 1;
        path.push_back(square_at(board, next));
        accepted = self(self, next);
        path.pop_back();
        taken[next] = 0;
      }
    }
    return accepted;
  };
  return go_on(go_on, index_of(board, path.back()));
}

std::vector<Tour> tours_from(const Puzzle& puzzle, const Tour& path) {
  std::vector<Tour> tours;
  any_tour_from(puzzle, path, [&tours](const Tour& tour) {
    tours.push_back(tour);
    return false;
  });
  return tours;
}

std::optional<Tour> first_by_exhaustion(const Puzzle& puzzle) {
  std::optional<Tour> first;
  const auto accept = [&](const Tour& tour) {
    const bool closes =
        tour.size() > 2 && std::ranges::count(knight_moves, tour[0] - tour.back()) > 0;
    if (puzzle.end.value_or(tour.back()) == tour.back() && (!puzzle.closed || closes)) {
      first = tour;
    }
    return first.has_value();
  };
  if (!puzzle.prefix.empty()) {
    any_tour_from(puzzle, puzzle.prefix, accept);
  }
  for (std::size_t index = 0; puzzle.prefix.empty() && !first && index < area(puzzle.board);
       ++index) {
    if (const Square start = square_at(puzzle.board, index);
        std::ranges::count(puzzle.holes, start) == 0) {
      any_tour_from(puzzle, {start}, accept);
    }
  }
  return first;
}

std::uint64_t count_by_exhaustion(Board board) {
  std::uint64_t count = 0;
  // Mirror images have as many tours, so a quarter of the starts stand for all.
  const auto images = [](int at, int side) { return 2 * at + 1 == side ? 1U : 2U; };
  for (int row = 0; 2 * row < board.rows; ++row) {
    for (int column = 0; 2 * column < board.columns; ++column) {
      const unsigned starts = images(row, board.rows) * images(column, board.columns);
      any_tour_from({board}, {Square{column, row}}, [&count, starts](const Tour& /*unused*/) {
        count += starts;
        return false;
      });
    }
  }
  return count;
}

}  // namespace knight::detail::test
