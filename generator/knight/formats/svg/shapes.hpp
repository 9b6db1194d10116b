// The marks that the board and its legend share, as SVG elements.
#pragma once

#include <string>
#include <string_view>

#include "formats/svg/annotation.hpp"
#include "formats/svg/layout.hpp"

namespace knight::detail::picture {

inline constexpr std::string_view fault_colour = "#ea580c";
inline constexpr std::string_view works_colour = "#0e7490";
inline constexpr std::string_view missed_tint = R"(fill="#fde047" opacity="0.35")";
inline constexpr std::string_view hole_tint = R"(fill="#9ca3af" stroke="#9ca3af")";
inline constexpr std::string_view closing_stroke = R"(stroke="#444" stroke-dasharray="5 4")";

[[nodiscard]] constexpr std::string_view ring_colour(const Annotation& annotation) {
  return annotation.is_fault ? fault_colour : works_colour;
}

/// `attributes`, if any, begin with a blank.
[[nodiscard]] std::string text_at(Point middle, int font, std::string_view text,
                                  std::string_view attributes = "");

/// The start is a disc and the end a square, so that they differ without colour too.
[[nodiscard]] std::string start_mark(Point centre, int radius);
[[nodiscard]] std::string end_mark(Point centre, int radius);

[[nodiscard]] std::string line(Point from, Point to, std::string_view attributes = "");

// These three have no colour of their own: `outlined` gives it.
[[nodiscard]] std::string ring(Point centre, int radius);
[[nodiscard]] std::string diamond(Point centre, int radius);
[[nodiscard]] std::string box(Point centre, int radius);

/// `kind` becomes the group's class.
[[nodiscard]] std::string outlined(std::string_view kind, std::string_view colour, int width,
                                   std::string_view shapes);

}  // namespace knight::detail::picture
