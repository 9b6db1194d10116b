// Measures of how near squares are to a knight's path, and numbers to a numbering of moves.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "check_tour/reader/reader.hpp"

namespace knight::detail::reader {

/// Fewer squares, rows or columns do not stand out from other text.
inline constexpr std::size_t fewest_to_stand_out = 3;
/// So many knight's moves in a row are no accident.
inline constexpr std::size_t sure_moves = 8;

using Path = std::span<const Square>;

/// The smallest rectangle round some squares, wherever it lies.
class Extent {
 public:
  Extent() = default;
  explicit Extent(Path path);

  void add(Square square);
  [[nodiscard]] Board board() const;
  [[nodiscard]] Square first_corner() const { return low_; }
  [[nodiscard]] Square last_corner() const { return high_; }

 private:
  Square low_{0, 0};
  Square high_{-1, -1};
};

[[nodiscard]] std::size_t count_moves(Path path);
/// The steps that are no knight's moves.
[[nodiscard]] std::size_t count_jumps(Path path);
[[nodiscard]] std::size_t count_distinct(Path path);
[[nodiscard]] std::size_t longest_run_of_moves(Path path);

/// Whether it is all knight's moves, and visits no square twice.
[[nodiscard]] bool is_legal(Path path);
/// Whether it visits every square of its extent, which is large enough for a tour.
[[nodiscard]] bool fills_rectangle(Path path);

[[nodiscard]] inline bool shows_move(const Reading& reading) {
  return reading.path.size() > 1 || !reading.fault.empty();
}
/// Whether the path is as long as a tour of its board.
[[nodiscard]] bool is_full(const Reading& reading);
/// Whether it has no fault, though it may be unfinished.
[[nodiscard]] bool is_sound(const Reading& reading);

/// Whether the numbers are mostly distinct and mostly consecutive, and, if many, in no order.
[[nodiscard]] bool is_numbering(std::vector<int> numbers);

}  // namespace knight::detail::reader
