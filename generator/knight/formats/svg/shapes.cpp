#include "formats/svg/shapes.hpp"

#include <fmt/format.h>

namespace knight::detail::picture {

std::string text_at(Point middle, int font, std::string_view text, std::string_view attributes) {
  // Not every viewer can centre text vertically, so the baseline is lowered by hand.
  const int baseline = middle.y + font * 7 / 20;
  return fmt::format("<text x=\"{}\" y=\"{}\"{}>{}</text>\n", middle.x, baseline, attributes, text);
}

std::string start_mark(Point centre, int radius) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" fill=\"#15803d\" stroke=\"#fff\"/>\n",
                     centre.x, centre.y, radius);
}

std::string end_mark(Point centre, int radius) {
  return fmt::format(
      "<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" fill=\"#b91c1c\" stroke=\"#fff\"/>\n",
      centre.x - radius, centre.y - radius, 2 * radius);
}

std::string line(Point from, Point to, std::string_view attributes) {
  return fmt::format("<path{}{} d=\"M{} {}L{} {}\"/>\n", attributes.empty() ? "" : " ", attributes,
                     from.x, from.y, to.x, to.y);
}

std::string ring(Point centre, int radius) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", centre.x, centre.y, radius);
}

std::string diamond(Point centre, int radius) {
  return fmt::format("<path d=\"M{0} {1}l{2} {2}l-{2} {2}l-{2} -{2}z\"/>\n", centre.x,
                     centre.y - radius, radius);
}

std::string box(Point centre, int radius) {
  return fmt::format("<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\"/>\n",
                     centre.x - radius, centre.y - radius, 2 * radius);
}

std::string outlined(std::string_view kind, std::string_view colour, int width,
                     std::string_view shapes) {
  return fmt::format("<g class=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\">\n{}</g>\n",
                     kind, colour, width, shapes);
}

}  // namespace knight::detail::picture
