#include "check_tour/reader/evidence.hpp"

#include <algorithm>

namespace knight::detail::reader {

Extent::Extent(Path path) {
  for (const Square square : path) {
    add(square);
  }
}

void Extent::add(Square square) {
  if (high_.row < low_.row) {
    low_ = square;
    high_ = square;
  }
  low_ = {std::min(low_.column, square.column), std::min(low_.row, square.row)};
  high_ = {std::max(high_.column, square.column), std::max(high_.row, square.row)};
}

Board Extent::board() const { return {high_.row - low_.row + 1, high_.column - low_.column + 1}; }

std::size_t count_moves(Path path) {
  std::size_t moves = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    moves += is_move(path[at - 1], path[at]) ? 1U : 0U;
  }
  return moves;
}

std::size_t count_jumps(Path path) {
  return path.empty() ? 0 : path.size() - 1 - count_moves(path);
}

std::size_t count_distinct(Path path) {
  Tour squares(path.begin(), path.end());
  put_in_order(squares);
  return squares.size();
}

std::size_t longest_run_of_moves(Path path) {
  std::size_t longest = 0;
  std::size_t run = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    run = is_move(path[at - 1], path[at]) ? run + 1 : 0;
    longest = std::max(longest, run);
  }
  return longest;
}

bool is_legal(Path path) { return count_jumps(path) == 0 && count_distinct(path) == path.size(); }

bool fills_rectangle(Path path) {
  const auto squares = wide_area(Extent(path).board());
  return squares > sure_moves && path.size() >= squares && count_distinct(path) == squares;
}

bool is_full(const Reading& reading) {
  return !reading.path.empty() &&
         reading.path.size() + reading.puzzle.holes.size() >= wide_area(reading.puzzle.board);
}

bool is_sound(const Reading& reading) {
  const auto is_on_board = [&reading](Square square) { return has(reading.puzzle, square); };
  return reading.fault.empty() && std::ranges::all_of(reading.path, is_on_board) &&
         is_legal(reading.path);
}

bool is_numbering(std::vector<int> numbers) {
  const auto count_steps_of = [&numbers](int step) {
    std::size_t count = 0;
    for (std::size_t at = 1; at < numbers.size(); ++at) {
      count += numbers[at] == numbers[at - 1] + step ? 1U : 0U;
    }
    return count;
  };
  const std::size_t in_order = std::max(count_steps_of(1), count_steps_of(-1));
  if (numbers.size() >= sure_moves && 2 * in_order > numbers.size()) {
    return false;
  }
  std::ranges::sort(numbers);
  const std::size_t distinct = numbers.size() - count_steps_of(0);
  return 2 * distinct > numbers.size() && 2 * count_steps_of(1) >= distinct;
}

}  // namespace knight::detail::reader
