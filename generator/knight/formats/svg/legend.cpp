#include "formats/svg/legend.hpp"

#include <fmt/format.h>

#include <string_view>

#include "board/puzzle.hpp"
#include "formats/svg/shapes.hpp"

namespace knight::detail::picture {
namespace {

/// Writes entries, each a sample and its words, one below the other.
class LegendWriter {
 public:
  explicit LegendWriter(const Layout& layout)
      : font_(layout.font), top_(layout.board.rows * cell) {}

  void add_start_and_end() {
    const Point beside{sample_at().x + 5 * font_, sample_at().y};
    elements_ += start_mark(sample_at(), radius()) + words_after(sample_at(), "start");
    elements_ += end_mark(beside, radius()) + words_after(beside, "end");
    ++lines_;
  }

  void add_outline(std::string (*shape)(Point, int), std::string_view colour,
                   std::string_view words) {
    add(outlined("key", colour, font_ / 6, shape(sample_at(), radius())), words);
  }

  void add_tint(std::string_view tint, std::string_view words) {
    add(patch(R"(fill="#faf6ec" stroke="#8a7f68")") + patch(tint), words);
  }

  void add_closing_move() {
    const int y = sample_at().y;
    const std::string stroke = fmt::format(
        R"(stroke="#444" stroke-width="{0}" stroke-dasharray="{1} {0}")", font_ / 7, font_ / 3);
    add(line({0, y}, {2 * radius(), y}, stroke), "closing move");
  }

  [[nodiscard]] Legend finish() const {
    constexpr int letters_wide = 9;  // In units of the font's size.
    return {fmt::format("<g font-size=\"{}\" fill=\"#444\" text-anchor=\"start\">\n{}</g>\n", font_,
                        elements_),
            letters_wide * font_, font_ + lines_ * line_height()};
  }

 private:
  [[nodiscard]] int radius() const { return font_ * 2 / 5; }
  [[nodiscard]] int line_height() const { return font_ * 3 / 2; }
  [[nodiscard]] Point sample_at() const {
    return {radius(), top_ + font_ * 5 / 4 + lines_ * line_height()};
  }

  [[nodiscard]] std::string words_after(Point sample, std::string_view words) const {
    return text_at({sample.x + 2 * radius(), sample.y}, font_, words);
  }

  [[nodiscard]] std::string patch(std::string_view tint) const {
    return fmt::format("<rect y=\"{0}\" width=\"{1}\" height=\"{1}\" {2}/>\n",
                       sample_at().y - radius(), 2 * radius(), tint);
  }

  void add(const std::string& sample, std::string_view words) {
    elements_ += sample + words_after(sample_at(), words);
    ++lines_;
  }

  int font_;
  int top_;
  int lines_ = 0;
  std::string elements_;
};

}  // namespace

Legend legend_for(const Layout& layout, const Puzzle& puzzle, const Tour& tour,
                  const std::optional<Annotation>& annotation) {
  LegendWriter legend(layout);
  legend.add_start_and_end();
  if (annotation) {
    legend.add_outline(ring, ring_colour(*annotation), annotation->label);
    if (!annotation->stranded.empty()) {
      legend.add_outline(box, fault_colour, annotation->stranded_label);
    }
    if (annotation->works) {
      legend.add_outline(diamond, works_colour,
                         annotation->fork ? "move that works" : "start that works");
    }
  } else if (puzzle.closed) {
    legend.add_closing_move();
  }
  if (tour.size() < square_count(puzzle)) {
    legend.add_tint(missed_tint, "not visited");
  }
  if (!puzzle.holes.empty()) {
    legend.add_tint(hole_tint, "hole");
  }
  return legend.finish();
}

}  // namespace knight::detail::picture
