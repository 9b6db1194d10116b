// A tour of any board from any start, square by square, with no memory per square.
// docs/tours.md explains the construction.
#pragma once

#include <bit>

#include "tour/model.hpp"

namespace knight {

inline constexpr int tour_max_side = 1'000'000;

class AnyTour {
 public:
  /// The tour must exist: see existence.hpp.
  AnyTour(Board board, Square start, bool closed);

  /// Calls `visit` for each square in order, and returns it, as std::for_each does.
  template <typename Visit>
  Visit for_each(Visit visit) const {  // NOLINT(modernize-use-nodiscard): few callers need it
    const std::uint8_t* const model_row = model_rows_.data();
    const std::uint8_t* const model_column = model_columns_.data();
    Square at = start_;
    unsigned way_back = 0;
    visit(at);
    for (std::size_t left = squares_ - 1; left > 0; --left) {
      const unsigned onward = model_.at(model_row[at.row], model_column[at.column]) & ~way_back;
      const auto move = static_cast<std::size_t>(std::countr_zero(onward));
      at = at + knight_moves[move];
      way_back = 0x80U >> move;
      visit(at);
    }
    return visit;
  }

 private:
  Square start_;
  std::size_t squares_;
  MoveMap model_;
  std::vector<std::uint8_t> model_rows_;
  std::vector<std::uint8_t> model_columns_;
};

}  // namespace knight
