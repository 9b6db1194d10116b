// The order in which a sweep settles its squares.
#pragma once

#include <compare>
#include <vector>

#include "board/board.hpp"
#include "count/cycles.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// Squares are settled line by line in the direction `across`. Within a line, the next is the one
/// that widens the frontier least, and of several such the first `along` the line.
struct Direction {
  Move across;
  Move along;
};

/// Columns, rows and diagonals, from the two corners on the left. The others are their opposites.
[[nodiscard]] std::vector<Direction> directions_from_the_left();
[[nodiscard]] Direction opposite(Direction direction);

/// It sorts the squares only as they are taken, since a wide board is given up after a few.
class SquareQueue {
 public:
  SquareQueue(const CycleProblem& problem, const std::vector<Vertex>& squares, Direction direction);

  [[nodiscard]] bool empty() const { return line_.empty() && later_.empty(); }
  [[nodiscard]] bool is_between_lines() const { return line_.empty(); }
  Vertex take(const Frontier& frontier);

 private:
  struct Entry {
    int line;
    int place_in_line;
    Vertex vertex;

    auto operator<=>(const Entry&) const = default;
  };

  void begin_a_line();

  std::vector<Vertex> line_;  // What is left of the current one.
  std::vector<Entry> later_;  // A heap.
};

}  // namespace knight::detail::counting
