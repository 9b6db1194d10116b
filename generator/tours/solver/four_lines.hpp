// A short cut for boards with a side of four. A test would find the same, but across the whole
// board every time.
//
// A square of the two outer lines has moves only to the two middle ones. Call a square's *half* its
// colour, inverted on the middle lines. Then only a move between middle squares changes the half,
// and within a half, middle and outer squares take turns. A visit to a half begins in the middle,
// and ends there unless the tour ends. So a tour can only go to the other half and come back if
// that has more middle than outer squares left.
#pragma once

#include <array>
#include <cstddef>

#include "board/puzzle.hpp"

namespace knight::detail::exact {

/// On any other board it forbids nothing.
class FourLines {
 public:
  /// The squares of the prefix count as visited.
  explicit FourLines(const Puzzle& puzzle);

  void visit(Square square);
  /// For a move from the head to a square that has not been visited.
  [[nodiscard]] bool forbids(Square head, Square next) const;

 private:
  struct Unvisited {
    std::size_t middle = 0;
    std::size_t outer = 0;
  };

  [[nodiscard]] bool applies() const { return board_.rows == 4 || board_.columns == 4; }
  [[nodiscard]] std::size_t half_of(Square square) const;
  [[nodiscard]] std::size_t& unvisited_like(Square square);

  Board board_;
  std::array<Unvisited, 2> halves_;
};

}  // namespace knight::detail::exact
