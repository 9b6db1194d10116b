#include "render/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numbers>
#include <vector>

#include "board/notation.hpp"
#include "render/animation.hpp"

namespace knight {
namespace {

constexpr int cell = 40;  // In the picture's own units.
constexpr std::size_t most_numbered_squares = 999;
constexpr std::string_view start_colour = "#15803d";
constexpr std::string_view end_colour = "#b91c1c";
constexpr std::string_view flaw_colour = "#ea580c";
constexpr std::string_view works_colour = "#0e7490";
constexpr std::string_view missed_tint = R"(fill="#fde047" opacity="0.35")";
constexpr std::string_view hole_tint = R"(fill="#9ca3af" stroke="#9ca3af")";

// Common viewers open no more than 32,767 pixels a side. The rest is for labels and the legend.
constexpr double most_board_pixels = 32'500;

constexpr std::string_view frame =
    R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {3} {4} {5}"
  font-family="sans-serif" text-anchor="middle">
<title>{6}</title>
<defs><pattern id="chequer" width="80" height="80" patternUnits="userSpaceOnUse">
<rect width="80" height="80" fill="#faf6ec"/><path d="M40 0h40v40H0v40h40z" fill="#e2d7bf"/>
</pattern></defs>
<rect x="{2}" y="{3}" width="{4}" height="{5}" fill="#fff"/>
<rect width="{7}" height="{8}" fill="url(#chequer)" stroke="#8a7f68"/>
)svg";

/// How large things are drawn. A large board is shown smaller, so its lettering grows to make up.
struct Layout {
  explicit Layout(Board shown)
      : board(shown),
        pixels_a_cell(pixels_for(std::max(shown.rows, shown.columns))),
        font(std::max(15, static_cast<int>(13 * cell / pixels_a_cell))),
        label_every(pixels_a_cell >= 24 ? 1 : 5 * static_cast<int>(std::ceil(10 / pixels_a_cell))),
        numbered(area(shown) <= most_numbered_squares && pixels_a_cell >= 24) {}

  static double pixels_for(int side) {
    return std::min<double>(std::clamp(1200 / side, 10, 56), most_board_pixels / side);
  }

  [[nodiscard]] int in_pixels(int units) const {
    return static_cast<int>(units * pixels_a_cell / cell);
  }
  [[nodiscard]] int key_radius() const { return font * 2 / 5; }
  /// The middle of a line of the legend, from 0.
  [[nodiscard]] int key_y(int line) const { return board.rows * cell + (5 + 6 * line) * font / 4; }

  Board board;
  double pixels_a_cell;
  int font;
  int label_every;
  bool numbered;
};

int centre(int line) { return line * cell + cell / 2; }

/// From green at the start through blue to red at the end, so that direction shows at any size.
std::string colour_at(std::size_t move, std::size_t moves) {
  constexpr std::array<std::array<double, 3>, 4> stops{
      {{21, 128, 61}, {2, 110, 200}, {126, 34, 206}, {185, 28, 28}}};
  const double position = 3.0 * static_cast<double>(move) / static_cast<double>(moves);
  const auto stop = static_cast<std::size_t>(position);
  std::string colour = "#";
  for (std::size_t channel = 0; channel < 3; ++channel) {
    const double value =
        std::lerp(stops[stop][channel], stops[stop + 1][channel], position - std::floor(position));
    colour += fmt::format("{:02x}", static_cast<int>(value));
  }
  return colour;
}

std::string text_at(int x, int y, int font, std::string_view text, std::string_view timing = "") {
  // Not every viewer can centre text vertically, so the baseline is lowered by hand.
  return fmt::format("<text x=\"{}\" y=\"{}\"{}>{}</text>\n", x, y + font * 7 / 20, timing, text);
}

std::string opening(const Layout& layout, std::string_view title, int more_keys) {
  const int left =
      layout.font * (2 + static_cast<int>(std::to_string(layout.board.rows).size())) * 2 / 3;
  const int top = 2 * layout.font;
  const int width = left + std::max(layout.board.columns * cell, 9 * layout.font) + layout.font;
  const int height = top + layout.board.rows * cell + (5 + 3 * more_keys) * layout.font / 2;
  return fmt::format(frame, layout.in_pixels(width), layout.in_pixels(height), -left, -top, width,
                     height, title, layout.board.columns * cell, layout.board.rows * cell);
}

std::string labels(const Layout& layout) {
  const auto is_labelled = [&layout](int line) {
    return line == 0 || (line + 1) % layout.label_every == 0;
  };
  std::string text = fmt::format("<g font-size=\"{}\" fill=\"#444\">\n", layout.font);
  for (int column = 0; column < layout.board.columns; ++column) {
    text += is_labelled(column)
                ? text_at(centre(column), -layout.font, layout.font, column_name(column))
                : "";
  }
  text += "<g text-anchor=\"end\">\n";
  for (int row = 0; row < layout.board.rows; ++row) {
    text += is_labelled(row)
                ? text_at(-layout.font / 2, centre(row), layout.font, std::to_string(row + 1))
                : "";
  }
  return text + "</g>\n</g>\n";
}

/// Holds `shapes` back until the path has ended. Their dashes, if any, must not slide.
std::string last_of_all(const Animation& animation, const Tour& tour, const std::string& shapes) {
  const std::string timing = animation.on_reaching(tour.size() - 1);
  return timing.empty()
             ? shapes
             : fmt::format("<g{}><g stroke-dashoffset=\"0\">\n{}</g></g>\n", timing, shapes);
}

/// An arrowhead on a move, short of the disc where it lands.
std::string arrowhead(Square from, Square to, std::string_view colour, int scale,
                      std::string_view timing) {
  const Move move = to - from;
  const double degrees = std::atan2(move.rows, move.columns) * 180 / std::numbers::pi;
  return fmt::format(
      "<path d=\"M-12 0l-9 4v-8z\" transform=\"translate({} {}) rotate({:.1f}) scale({})\" "
      "fill=\"{}\"{}/>\n",
      centre(to.column), centre(to.row), degrees, scale, colour, timing);
}

std::string route(const Layout& layout, const Tour& tour, std::size_t moves_a_colour, bool closed,
                  const Animation& animation) {
  const std::size_t moves = tour.size() - 1;
  std::string text =
      fmt::format("<g fill=\"none\" stroke-width=\"{}\" stroke-linejoin=\"round\">\n",
                  layout.numbered ? 1.6 : 4.0);
  for (std::size_t first = 0; first < moves; first += moves_a_colour) {
    const std::string colour = colour_at(first, moves);
    const std::size_t last = std::min(first + moves_a_colour, moves);
    text += fmt::format(R"(<polyline stroke="{}" points=")", colour);
    for (std::size_t at = first; at <= last; ++at) {
      text += fmt::format("{}{},{}", at == first ? "" : " ", centre(tour[at].column),
                          centre(tour[at].row));
    }
    const std::string timing = animation.on_reaching(last);
    text += fmt::format("\"{}/>\n", timing);
    for (std::size_t at = first; at < last; at += layout.numbered ? 1 : 7) {
      text += arrowhead(tour[at], tour[at + 1], colour, layout.numbered ? 1 : 3, timing);
    }
  }
  if (closed) {
    text += last_of_all(
        animation, tour,
        fmt::format("<path stroke=\"#444\" stroke-dasharray=\"5 4\" d=\"M{} {}L{} {}\"/>\n",
                    centre(tour.back().column), centre(tour.back().row), centre(tour[0].column),
                    centre(tour[0].row)));
  }
  return text + "</g>\n";
}

/// The start is a disc and the end a square, so that they differ without colour too.
std::string start_mark(int x, int y, int radius) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\" fill=\"{}\" stroke=\"#fff\"/>\n", x, y,
                     radius, start_colour);
}

std::string end_mark(int x, int y, int radius) {
  return fmt::format(
      "<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" fill=\"{3}\" stroke=\"#fff\"/>\n",
      x - radius, y - radius, 2 * radius, end_colour);
}

std::string marks(const Layout& layout, const Tour& tour, const Animation& animation) {
  const int radius = layout.numbered ? 13 : layout.font / 2 + 4;
  const int key_y = layout.key_y(0);
  const int key_radius = layout.key_radius();
  return last_of_all(animation, tour,
                     end_mark(centre(tour.back().column), centre(tour.back().row), radius - 1)) +
         start_mark(centre(tour[0].column), centre(tour[0].row), radius) +
         fmt::format("<g font-size=\"{}\" fill=\"#444\" text-anchor=\"start\">\n", layout.font) +
         start_mark(key_radius, key_y, key_radius) +
         text_at(layout.font * 6 / 5, key_y, layout.font, "start") +
         end_mark(key_radius + 5 * layout.font, key_y, key_radius) +
         text_at(layout.font * 31 / 5, key_y, layout.font, "end") + "</g>\n";
}

std::string numbered_discs(const Tour& tour, std::size_t first_number, const Animation& animation) {
  constexpr int font = 11;
  std::string discs = "<g fill=\"#fff\" stroke=\"#8a7f68\" stroke-width=\"0.6\">\n";
  std::string between;
  std::string ends;
  for (std::size_t at = 0; at < tour.size(); ++at) {
    const int x = centre(tour[at].column);
    const int y = centre(tour[at].row);
    const bool is_end = at == 0 || at + 1 == tour.size();
    const std::string timing = animation.on_reaching(at);
    discs += is_end ? "" : fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"12\"{}/>\n", x, y, timing);
    (is_end ? ends : between) += text_at(x, y, font, std::to_string(at + first_number), timing);
  }
  return fmt::format("{}</g>\n<g font-size=\"{}\">\n{}<g fill=\"#fff\">\n{}</g>\n</g>\n", discs,
                     font, between, ends);
}

/// Holes are dark, and squares that the path misses are tinted.
std::string unvisited(const Puzzle& puzzle, const Tour& tour) {
  std::vector<bool> visited(area(puzzle.board));
  for (const Square square : tour) {
    visited[index_of(puzzle.board, square)] = true;
  }
  std::string text;
  for (std::size_t index = 0; index < visited.size(); ++index) {
    if (const Square square = square_at(puzzle.board, index); !visited[index]) {
      text += fmt::format(
          "<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" class=\"{3}\" {4}/>\n",
          square.column * cell, square.row * cell, cell, has(puzzle, square) ? "missed" : "hole",
          has(puzzle, square) ? missed_tint : hole_tint);
    }
  }
  return text;
}

std::string ring(int x, int y, int radius) {
  return fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"{}\"/>\n", x, y, radius);
}

std::string diamond(int x, int y, int radius) {
  return fmt::format("<path d=\"M{0} {1}l{2} {2}l-{2} {2}l-{2} -{2}z\"/>\n", x, y - radius, radius);
}

std::string outlined(std::string_view kind, std::string_view colour, int width,
                     std::string_view shapes) {
  return fmt::format("<g class=\"{}\" fill=\"none\" stroke=\"{}\" stroke-width=\"{}\">\n{}</g>\n",
                     kind, colour, width, shapes);
}

/// A ring round the fault, and a diamond round a square that works. A move that was made is solid,
/// and one that was not is dashed.
std::string flaw_marks(const Layout& layout, const Tour& tour, const Flaw& flaw) {
  const auto line = [&layout](Square from, Square to, bool made) {
    return fmt::format("<path{} d=\"M{} {}L{} {}\"/>\n",
                       made ? "" : fmt::format(" stroke-dasharray=\"{0} {0}\"", layout.font / 3),
                       centre(from.column), centre(from.row), centre(to.column), centre(to.row));
  };
  const int width = layout.font / (layout.numbered ? 4 : 2);
  const int radius = layout.font * 6 / 5;
  std::string fault = ring(centre(flaw.at.column), centre(flaw.at.row), radius);
  if (flaw.is_step) {
    fault += line(tour.back(), flaw.at, false);
  } else if (flaw.fork && *flaw.fork != flaw.at) {
    fault += line(*flaw.fork, flaw.at, true);
  }
  if (!layout.numbered) {  // A wide ring shows where to look.
    fault += ring(centre(flaw.at.column), centre(flaw.at.row), 4 * layout.font);
  }
  std::string text = outlined("flaw", flaw_colour, width, fault);
  if (flaw.works) {
    text += outlined("works", works_colour, width,
                     diamond(centre(flaw.works->column), centre(flaw.works->row), radius * 5 / 4) +
                         (flaw.fork ? line(*flaw.fork, *flaw.works, false) : ""));
  }
  return text;
}

/// The lines of the legend below that of the start and the end: one for each other tint or mark.
std::vector<std::string> more_keys(const Layout& layout, const Puzzle& puzzle, const Tour& tour,
                                   const std::optional<Flaw>& flaw) {
  std::vector<std::string> keys;
  const int radius = layout.key_radius();
  const auto y = [&] { return layout.key_y(1 + static_cast<int>(keys.size())); };
  const auto add = [&](const std::string& sample, std::string_view words) {
    keys.push_back(
        fmt::format("<g font-size=\"{}\" fill=\"#444\" text-anchor=\"start\">\n{}{}</g>\n",
                    layout.font, sample, text_at(layout.font * 6 / 5, y(), layout.font, words)));
  };
  const auto patch = [&](std::string_view tint) {
    return fmt::format("<rect y=\"{0}\" width=\"{1}\" height=\"{1}\" {2}/>\n", y() - radius,
                       2 * radius, tint);
  };
  if (flaw) {
    add(outlined("key", flaw_colour, layout.font / 6, ring(radius, y(), radius)), flaw->label);
  }
  if (flaw && flaw->works) {
    add(outlined("key", works_colour, layout.font / 6, diamond(radius, y(), radius)),
        flaw->fork ? "move that works" : "start that works");
  }
  if (tour.size() < square_count(puzzle)) {
    add(patch(R"(fill="#faf6ec" stroke="#8a7f68")") + patch(missed_tint), "not visited");
  }
  if (!puzzle.holes.empty()) {
    add(patch(hole_tint), "hole");
  }
  return keys;
}

}  // namespace

std::string svg(const Puzzle& puzzle, const Tour& tour, const std::optional<Flaw>& flaw,
                bool animated) {
  const Layout layout(puzzle.board);
  const std::size_t moves = tour.size() - 1;
  const std::size_t moves_a_colour = animated && layout.numbered ? 1 : 1 + moves / 256;
  const Animation animation = animated ? Animation(moves, moves_a_colour) : Animation();
  const std::vector<std::string> keys = more_keys(layout, puzzle, tour, flaw);
  const std::string title =
      fmt::format("A knight's {} the {} board, from {} to {}", flaw ? "path on" : "tour of",
                  name(puzzle.board), name(tour.front()), name(tour.back()));
  std::string text = opening(layout, title, static_cast<int>(keys.size())) +
                     animation.style_sheet(cell * std::hypot(1, 2)) + labels(layout) +
                     unvisited(puzzle, tour) +
                     route(layout, tour, moves_a_colour, puzzle.closed && !flaw, animation) +
                     (flaw ? last_of_all(animation, tour, flaw_marks(layout, tour, *flaw)) : "") +
                     marks(layout, tour, animation);
  for (const std::string& key : keys) {
    text += key;
  }
  if (layout.numbered) {
    std::vector<Point> stops;
    for (const Square square : tour) {
      stops.push_back({centre(square.column), centre(square.row)});
    }
    text += numbered_discs(tour, flaw ? flaw->first_number : 1, animation) + animation.piece(stops);
  }
  return text + "</svg>\n";
}

}  // namespace knight
