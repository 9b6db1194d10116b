#include "solver/four_lines.hpp"

namespace knight::detail::exact {

FourLines::FourLines(const Puzzle& puzzle) : board_(puzzle.board) {
  if (!applies()) {
    return;
  }
  for (const Square square : squares_of(puzzle)) {
    ++unvisited_like(square);
  }
  for (const Square square : puzzle.prefix) {
    visit(square);
  }
}

void FourLines::visit(Square square) {
  if (applies()) {
    --unvisited_like(square);
  }
}

bool FourLines::forbids(Square head, Square next) const {
  if (!is_in_middle_of_4(board_, head) || !is_in_middle_of_4(board_, next)) {
    return false;
  }
  const Unvisited& here = halves_[half_of(head)];
  const Unvisited& there = halves_[half_of(next)];
  const bool must_come_back = here.middle + here.outer > 0;
  return must_come_back && there.middle <= there.outer;
}

std::size_t FourLines::half_of(Square square) const {
  const auto own_colour = static_cast<std::size_t>(colour(square));
  return is_in_middle_of_4(board_, square) ? 1 - own_colour : own_colour;
}

std::size_t& FourLines::unvisited_like(Square square) {
  Unvisited& half = halves_[half_of(square)];
  return is_in_middle_of_4(board_, square) ? half.middle : half.outer;
}

}  // namespace knight::detail::exact
