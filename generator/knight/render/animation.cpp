#include "render/animation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

namespace knight {
namespace {

constexpr double seconds_a_move = 0.4;
constexpr double most_drawing_seconds = 60;
constexpr double opening_seconds = 0.5;
constexpr double resting_seconds = 4;

constexpr std::string_view only_with_motion =
    "<style>@media (prefers-reduced-motion: no-preference) {\n";

// Drawn, because the viewer's fonts may lack the chess pieces. Only its animation shows it.
constexpr std::string_view horse =
    R"svg(<g class="step" opacity="0" style="animation-name:piece">
<circle r="16" fill="#fff" stroke="#222"/>
<path d="M-7 10H9C9-1 8-7 0-8l-2-4-1 5-7 8 3 3 7-4C0 4-6 5-7 10z" fill="#222"/>
</g>
)svg";

}  // namespace

Animation::Animation(std::size_t moves, std::size_t moves_a_step)
    : moves_a_step_(moves_a_step),
      steps_((moves + moves_a_step - 1) / moves_a_step),
      drawing_seconds_(
          std::min(seconds_a_move * static_cast<double>(moves), most_drawing_seconds)) {}

std::string Animation::on_reaching(std::size_t place) const {
  if (steps_ == 0 || place == 0) {
    return "";
  }
  return fmt::format(R"( class="step" style="animation-name:s{}")",
                     (place - 1) / moves_a_step_ + 1);
}

std::string Animation::time_of(std::size_t steps) const {
  const double drawn = drawing_seconds_ * static_cast<double>(steps) / static_cast<double>(steps_);
  return fmt::format("{:.3f}%", 100 * (opening_seconds + drawn) /
                                    (opening_seconds + drawing_seconds_ + resting_seconds));
}

std::string Animation::style_sheet(double move_length) const {
  if (steps_ == 0) {
    return "";
  }
  // A line is one dash, which slides in from its start.
  const auto dash = static_cast<int>(move_length * static_cast<double>(moves_a_step_)) + 1;
  std::string text = fmt::format(
      "{}.step{{animation-duration:{:.1f}s;animation-timing-function:linear;"
      "animation-iteration-count:infinite}}\npolyline{{stroke-dasharray:{}}}\n",
      only_with_motion, opening_seconds + drawing_seconds_ + resting_seconds, dash);
  // Each step has keyframes of its own: with a delay instead, they would not all vanish at once.
  for (std::size_t step = 1; step <= steps_; ++step) {
    text += fmt::format(
        "@keyframes "
        "s{}{{0%,{}{{opacity:0;stroke-dashoffset:{}}}{},to{{opacity:1;stroke-dashoffset:0}}}}\n",
        step, time_of(step - 1), dash, time_of(step));
  }
  return text + "}</style>\n";
}

std::string Animation::piece(std::span<const Point> stops) const {
  if (steps_ == 0) {
    return "";
  }
  const auto at = [](Point stop) {
    return fmt::format("transform:translate({}px,{}px)", stop.x, stop.y);
  };
  std::string text =
      fmt::format("{}@keyframes piece{{\n0%{{{};opacity:1}}\n", only_with_motion, at(stops[0]));
  for (std::size_t step = 0; step <= steps_; ++step) {
    text += fmt::format("{}{{{};opacity:1}}\n", time_of(step), at(stops[step]));
  }
  // It leaves as soon as it has arrived, so that the rest shows the finished picture.
  return fmt::format("{}{},to{{{};opacity:0}}\n}}}}</style>\n{}", text, time_of(steps_ + 1),
                     at(stops.back()), horse);
}

}  // namespace knight
