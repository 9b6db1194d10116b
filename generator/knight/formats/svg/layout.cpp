#include "formats/svg/layout.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace knight::detail::picture {
namespace {

double cell_pixels_for(int side) {
  constexpr int usual_board_pixels = 1200;
  constexpr int smallest_cell = 10;
  constexpr int largest_cell = 56;
  // Common viewers open no more than 32,767 pixels a side. The rest is for labels and the legend.
  constexpr double most_board_pixels = 32'500;
  const int wanted = std::clamp(usual_board_pixels / side, smallest_cell, largest_cell);
  return std::min<double>(wanted, most_board_pixels / side);
}

int font_for(double pixels_a_cell) {
  constexpr int least_units = 15;
  constexpr int least_pixels = 13;
  return std::max(least_units, static_cast<int>(least_pixels * cell / pixels_a_cell));
}

}  // namespace

Layout::Layout(Board shown)
    : board(shown),
      pixels_a_cell(cell_pixels_for(std::max(shown.rows, shown.columns))),
      font(font_for(pixels_a_cell)) {
  constexpr double pixels_for_a_number = 24;
  constexpr std::size_t most_numbered_squares = 999;
  constexpr double pixels_between_labels = 50;
  constexpr int round_number = 5;
  if (pixels_a_cell >= pixels_for_a_number) {
    numbered = area(board) <= most_numbered_squares;
  } else {
    const double rounds = std::ceil(pixels_between_labels / round_number / pixels_a_cell);
    label_every = round_number * static_cast<int>(rounds);
  }
}

}  // namespace knight::detail::picture
