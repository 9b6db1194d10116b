#include "formats/svg/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string_view>
#include <utility>

namespace knight::detail::picture {
namespace {

constexpr double seconds_a_move = 0.4;
constexpr double most_drawing_seconds = 60;
constexpr double opening_seconds = 0.5;
constexpr double resting_seconds = 4;

// Drawn, because the viewer's fonts may lack the chess pieces. Only its animation shows it.
constexpr std::string_view horse =
    R"svg(<g class="{0}" opacity="0" style="animation-name:{0}-piece">
<circle r="16" fill="#fff" stroke="#222"/>
<path d="M-7 10H9C9-1 8-7 0-8l-2-4-1 5-7 8 3 3 7-4C0 4-6 5-7 10z" fill="#222"/>
</g>
)svg";

std::string only_with_motion(std::string_view rules) {
  return fmt::format("<style>@media (prefers-reduced-motion: no-preference) {{\n{}}}</style>\n",
                     rules);
}

std::string standing_on(Square square) {
  const Point centre = centre_of(square);
  return fmt::format("transform:translate({}px,{}px)", centre.x, centre.y);
}

}  // namespace

Animation::Animation(std::string id, std::size_t moves, std::size_t moves_a_step)
    : id_(std::move(id)),
      moves_a_step_(moves_a_step),
      steps_((moves + moves_a_step - 1) / moves_a_step),
      drawing_seconds_(
          std::min(seconds_a_move * static_cast<double>(moves), most_drawing_seconds)) {}

std::string Animation::on_reaching(std::size_t place) const {
  if (steps_ == 0 || place == 0) {
    return "";
  }
  const std::size_t step = (place - 1) / moves_a_step_ + 1;
  return fmt::format(R"( class="{0}" style="animation-name:{0}-{1}")", id_, step);
}

double Animation::round_seconds() const {
  return opening_seconds + drawing_seconds_ + resting_seconds;
}

std::string Animation::time_of(std::size_t steps) const {
  const double drawn = drawing_seconds_ * static_cast<double>(steps) / static_cast<double>(steps_);
  return fmt::format("{:.3f}%", 100 * (opening_seconds + drawn) / round_seconds());
}

std::string Animation::style_sheet() const {
  if (steps_ == 0) {
    return "";
  }
  // A line is one dash, which slides in from its start.
  const double move_length = cell * std::hypot(1, 2);
  const int dash = static_cast<int>(move_length * static_cast<double>(moves_a_step_)) + 1;
  std::string rules = fmt::format(
      ".{0}{{animation-duration:{1:.1f}s;animation-timing-function:linear;"
      "animation-iteration-count:infinite}}\npolyline.{0}{{stroke-dasharray:{2}}}\n",
      id_, round_seconds(), dash);
  // Each step has keyframes of its own: with a delay instead, they would not all vanish at once.
  for (std::size_t step = 1; step <= steps_; ++step) {
    const std::string unseen =
        fmt::format("0%,{}{{opacity:0;stroke-dashoffset:{}}}", time_of(step - 1), dash);
    const std::string drawn = fmt::format("{},to{{opacity:1;stroke-dashoffset:0}}", time_of(step));
    rules += fmt::format("@keyframes {}-{}{{{}{}}}\n", id_, step, unseen, drawn);
  }
  return only_with_motion(rules);
}

std::string Animation::piece(const Tour& tour) const {
  if (steps_ == 0) {
    return "";
  }
  std::string frames = fmt::format("0%{{{};opacity:1}}\n", standing_on(tour.front()));
  for (std::size_t step = 0; step <= steps_; ++step) {
    frames += fmt::format("{}{{{};opacity:1}}\n", time_of(step), standing_on(tour[step]));
  }
  // It leaves as soon as it has arrived, so that the rest shows the finished picture.
  frames += fmt::format("{},to{{{};opacity:0}}\n", time_of(steps_ + 1), standing_on(tour.back()));
  return only_with_motion(fmt::format("@keyframes {}-piece{{\n{}}}", id_, frames)) +
         fmt::format(horse, id_);
}

}  // namespace knight::detail::picture
