// Knight's tours: first tours under constraints, hints, tours of any size, and proofs.
#ifndef KNIGHT_TOURS_HPP
#define KNIGHT_TOURS_HPP

#include <compare>
#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

namespace knight {
inline namespace v1 {

/// Counted from 0, so {1, 2} is B3. Squares order by column, then by row.
struct Square {
  int column = 0;
  int row = 0;

  constexpr auto operator<=>(const Square&) const = default;
};

struct Board {
  int rows = 0;
  int columns = 0;

  constexpr auto operator<=>(const Board&) const = default;
};

using Tour = std::vector<Square>;

/// What is asked of a tour.
struct Puzzle {
  Board board{};
  std::vector<Square> holes{};  // Not part of the board; in any order.
  Tour prefix{};                // The tour begins with this path. One square fixes the start.
  std::optional<Square> end{};
  bool closed = false;  // The last square is a move from the first. That takes three squares.
};

struct Control {
  /// Asked at least once a square, and regularly inside a long search, with the number of squares
  /// that are settled. False stops the call.
  std::function<bool(std::size_t settled)> keep_going{};
};

}  // namespace v1
}  // namespace knight

#endif
