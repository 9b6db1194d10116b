// Makes a picture draw its path, by a style sheet alone. A viewer that ignores it, or is asked for
// reduced motion, shows the finished picture.
#pragma once

#include <cstddef>
#include <string>

#include "formats/svg/layout.hpp"

namespace knight::detail::picture {

/// The moves are drawn in steps, each of which is one polyline. Then all rests, and begins again.
class Animation {
 public:
  /// A still picture, for which every function gives nothing.
  Animation() = default;
  /// Every name in the style sheet begins with `id`.
  Animation(std::string id, std::size_t moves, std::size_t moves_a_step);

  /// The attributes of an element that appears as the square at `place` is reached.
  [[nodiscard]] std::string on_reaching(std::size_t place) const;

  [[nodiscard]] std::string style_sheet() const;

  /// A knight that stands on each square of `tour` in turn. A step must be one move.
  [[nodiscard]] std::string piece(const Tour& tour) const;

 private:
  [[nodiscard]] double round_seconds() const;
  /// When so many steps are drawn, as a percentage of one round.
  [[nodiscard]] std::string time_of(std::size_t steps) const;

  std::string id_;
  std::size_t moves_a_step_ = 1;
  std::size_t steps_ = 0;
  double drawing_seconds_ = 0;
};

}  // namespace knight::detail::picture
