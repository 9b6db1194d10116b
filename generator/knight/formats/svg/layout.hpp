// Where things stand in a picture, and how large they are drawn.
#pragma once

#include "board/board.hpp"

namespace knight::detail::picture {

/// The side of a square, in the picture's own units.
inline constexpr int cell = 40;

struct Point {
  int x = 0;
  int y = 0;
};

[[nodiscard]] constexpr Point centre_of(Square square) {
  return {square.column * cell + cell / 2, square.row * cell + cell / 2};
}

/// A large board is shown smaller, so its lettering grows to make up.
struct Layout {
  explicit Layout(Board shown);

  [[nodiscard]] int in_pixels(int units) const {
    return static_cast<int>(units * pixels_a_cell / cell);
  }

  Board board;
  double pixels_a_cell;
  int font;
  int label_every = 1;    // Of the rows and columns.
  bool numbered = false;  // Whether each square shows its move number.
};

}  // namespace knight::detail::picture
