#include "formats/svg/svg.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <numbers>
#include <string_view>
#include <vector>

#include "board/path.hpp"
#include "formats/svg/animation.hpp"
#include "formats/svg/layout.hpp"
#include "formats/svg/legend.hpp"
#include "formats/svg/shapes.hpp"
#include "notation/notation.hpp"

namespace knight::detail::picture {
namespace {

constexpr std::string_view frame =
    R"svg(<svg xmlns="http://www.w3.org/2000/svg" width="{0}" height="{1}" viewBox="{2} {3} {4} {5}"
  font-family="sans-serif" text-anchor="middle">
<title>{6}</title>
<defs><pattern id="{9}-chequer" width="80" height="80" patternUnits="userSpaceOnUse">
<rect width="80" height="80" fill="#faf6ec"/><path d="M40 0h40v40H0v40h40z" fill="#e2d7bf"/>
</pattern></defs>
<rect x="{2}" y="{3}" width="{4}" height="{5}" fill="#fff"/>
<rect width="{7}" height="{8}" fill="url(#{9}-chequer)" stroke="#8a7f68"/>
)svg";

/// Pictures that are inlined in one page share their names, so each takes its own from its path.
/// Not std::hash, whose value differs between systems.
std::string id_of(Board board, const Tour& tour) {
  constexpr std::uint32_t large_prime = 16'777'619;
  auto hash = static_cast<std::uint32_t>(board.rows);
  for (const Square square : tour) {
    hash = hash * large_prime + static_cast<std::uint32_t>(index_of(board, square));
  }
  return fmt::format("k{:x}", hash);
}

std::string opening(const Layout& layout, const Legend& legend, std::string_view title,
                    std::string_view id) {
  const int board_width = layout.board.columns * cell;
  const int board_height = layout.board.rows * cell;
  const auto row_digits = static_cast<int>(std::to_string(layout.board.rows).size());
  const int left = layout.font * (2 + row_digits) * 2 / 3;
  const int top = 2 * layout.font;
  const int width = left + std::max(board_width, legend.width) + layout.font;
  const int height = top + board_height + legend.height;
  return fmt::format(frame, layout.in_pixels(width), layout.in_pixels(height), -left, -top, width,
                     height, title, board_width, board_height, id);
}

std::string labels(const Layout& layout) {
  const int font = layout.font;
  const auto is_labelled = [&layout](int number) {
    return number == 1 || number % layout.label_every == 0;
  };
  std::string text = fmt::format("<g font-size=\"{}\" fill=\"#444\">\n", font);
  for (int column = 0; column < layout.board.columns; ++column) {
    if (is_labelled(column + 1)) {
      text += text_at({centre_of({column, 0}).x, -font}, font, column_name(column));
    }
  }
  text += "<g text-anchor=\"end\">\n";
  for (int row = 0; row < layout.board.rows; ++row) {
    if (is_labelled(row + 1)) {
      text += text_at({-font / 2, centre_of({0, row}).y}, font, std::to_string(row + 1));
    }
  }
  return text + "</g>\n</g>\n";
}

/// Holes are dark, and squares that the path misses are tinted.
std::string unvisited(const Puzzle& puzzle, const Tour& tour) {
  const std::vector<bool> visited = visited_by(puzzle.board, tour);
  std::string text;
  for (std::size_t index = 0; index < visited.size(); ++index) {
    if (visited[index]) {
      continue;
    }
    const Square square = square_at(puzzle.board, index);
    const bool is_hole = !has(puzzle, square);
    text +=
        fmt::format("<rect x=\"{0}\" y=\"{1}\" width=\"{2}\" height=\"{2}\" class=\"{3}\" {4}/>\n",
                    square.column * cell, square.row * cell, cell, is_hole ? "hole" : "missed",
                    is_hole ? hole_tint : missed_tint);
  }
  return text;
}

/// From green at the start through blue to red at the end, so that direction shows at any size.
std::string colour_at(std::size_t move, std::size_t moves) {
  using Rgb = std::array<double, 3>;
  constexpr std::array<Rgb, 4> stops{{{21, 128, 61}, {2, 110, 200}, {126, 34, 206}, {185, 28, 28}}};
  const double position =
      (stops.size() - 1) * static_cast<double>(move) / static_cast<double>(moves);
  const auto stop = static_cast<std::size_t>(position);
  std::string colour = "#";
  for (std::size_t channel = 0; channel < Rgb().size(); ++channel) {
    const double value =
        std::lerp(stops[stop][channel], stops[stop + 1][channel], position - std::floor(position));
    colour += fmt::format("{:02x}", static_cast<int>(value));
  }
  return colour;
}

/// It lies wholly within the square where its move lands, so no two overlap.
std::string arrowhead(const Layout& layout, Square from, Square to, std::string_view colour,
                      std::string_view timing) {
  constexpr std::string_view short_of_the_disc = "M-12 0l-7 3v-6z";
  constexpr std::string_view up_to_the_centre = "M0 0l-18 8v-16z";
  const Move move = to - from;
  const double degrees = std::atan2(move.rows, move.columns) * 180 / std::numbers::pi;
  const Point centre = centre_of(to);
  return fmt::format(
      "<path d=\"{}\" transform=\"translate({} {}) rotate({:.1f})\" fill=\"{}\"{}/>\n",
      layout.numbered ? short_of_the_disc : up_to_the_centre, centre.x, centre.y, degrees, colour,
      timing);
}

/// Holds `shapes` back until the path has ended. Their dashes, if any, must not slide.
std::string last_of_all(const Animation& animation, const Tour& tour, const std::string& shapes) {
  const std::string timing = animation.on_reaching(tour.size() - 1);
  if (timing.empty()) {
    return shapes;
  }
  return fmt::format("<g{}><g stroke-dashoffset=\"0\">\n{}</g></g>\n", timing, shapes);
}

std::string route(const Layout& layout, const Tour& tour, std::size_t moves_a_colour, bool closed,
                  const Animation& animation) {
  const std::size_t moves = tour.size() - 1;
  const std::size_t moves_an_arrow = layout.numbered ? 1 : 4;
  std::string text =
      fmt::format("<g fill=\"none\" stroke-width=\"{}\" stroke-linejoin=\"round\">\n",
                  layout.numbered ? 1.6 : 4.0);
  for (std::size_t first = 0; first < moves; first += moves_a_colour) {
    const std::size_t last = std::min(first + moves_a_colour, moves);
    const std::string colour = colour_at(first, moves);
    const std::string timing = animation.on_reaching(last);
    text += fmt::format(R"(<polyline stroke="{}" points=")", colour);
    for (std::size_t at = first; at <= last; ++at) {
      const Point point = centre_of(tour[at]);
      text += fmt::format("{}{},{}", at == first ? "" : " ", point.x, point.y);
    }
    text += fmt::format("\"{}/>\n", timing);
    for (std::size_t at = first; at < last; at += moves_an_arrow) {
      text += arrowhead(layout, tour[at], tour[at + 1], colour, timing);
    }
  }
  if (closed) {
    text += last_of_all(animation, tour,
                        line(centre_of(tour.back()), centre_of(tour.front()), closing_stroke));
  }
  return text + "</g>\n";
}

/// A ring round the annotation, boxes round the stranded squares, and a diamond round a square that
/// works. A move that was made is solid, and one that was not is dashed.
std::string annotation_marks(const Layout& layout, const Tour& tour, const Annotation& annotation) {
  const int width = layout.font / (layout.numbered ? 4 : 2);
  const int radius = layout.font * 6 / 5;
  const std::string dashed = fmt::format(R"(stroke-dasharray="{0} {0}")", layout.font / 3);
  const Point at = centre_of(annotation.at);

  std::string annotation_shapes = ring(at, radius);
  if (annotation.is_step) {
    annotation_shapes += line(centre_of(tour.back()), at, dashed);
  } else if (annotation.fork && *annotation.fork != annotation.at) {
    annotation_shapes += line(centre_of(*annotation.fork), at);
  }
  if (!layout.numbered) {  // A wide ring shows where to look.
    annotation_shapes += ring(at, 4 * layout.font);
  }
  std::string text = outlined("annotation", ring_colour(annotation), width, annotation_shapes);
  for (const Square square : annotation.stranded) {
    text += outlined("stranded", fault_colour, width, box(centre_of(square), radius));
  }
  if (annotation.works) {
    std::string works_shapes = diamond(centre_of(*annotation.works), radius * 5 / 4);
    if (annotation.fork) {
      works_shapes += line(centre_of(*annotation.fork), centre_of(*annotation.works), dashed);
    }
    text += outlined("works", works_colour, width, works_shapes);
  }
  return text;
}

std::string start_and_end(const Layout& layout, const Tour& tour, const Animation& animation) {
  const int radius = layout.numbered ? 13 : layout.font / 2 + 4;
  return last_of_all(animation, tour, end_mark(centre_of(tour.back()), radius - 1)) +
         start_mark(centre_of(tour.front()), radius);
}

/// Black on a white disc, but white on the marks of the start and the end.
std::string move_numbers(const Tour& tour, std::size_t first_number, const Animation& animation) {
  constexpr int font = 11;
  std::string discs;
  std::string black_numbers;
  std::string white_numbers;
  for (std::size_t place = 0; place < tour.size(); ++place) {
    const Point centre = centre_of(tour[place]);
    const std::string timing = animation.on_reaching(place);
    const std::string number = text_at(centre, font, std::to_string(place + first_number), timing);
    if (place == 0 || place + 1 == tour.size()) {
      white_numbers += number;
    } else {
      discs +=
          fmt::format("<circle cx=\"{}\" cy=\"{}\" r=\"12\"{}/>\n", centre.x, centre.y, timing);
      black_numbers += number;
    }
  }
  return fmt::format(
      "<g fill=\"#fff\" stroke=\"#8a7f68\" stroke-width=\"0.6\">\n{}</g>\n"
      "<g font-size=\"{}\">\n{}<g fill=\"#fff\">\n{}</g>\n</g>\n",
      discs, font, black_numbers, white_numbers);
}

}  // namespace

std::string svg(const Puzzle& puzzle, const Tour& tour, const std::optional<Annotation>& annotation,
                bool animated) {
  constexpr std::size_t most_colours = 256;
  const Layout layout(puzzle.board);
  const std::string id = id_of(puzzle.board, tour);
  const std::size_t moves = tour.size() - 1;
  const std::size_t moves_a_colour = animated && layout.numbered ? 1 : 1 + moves / most_colours;
  const Animation animation = animated ? Animation(id, moves, moves_a_colour) : Animation();
  const Legend legend = legend_for(layout, puzzle, tour, annotation);
  const std::string title =
      fmt::format("A knight's {} the {} board, from {} to {}", annotation ? "path on" : "tour of",
                  board_name(puzzle.board), square_name(tour.front()), square_name(tour.back()));

  // Each layer covers those before it.
  std::string text = opening(layout, legend, title, id);
  text += animation.style_sheet();
  text += labels(layout);
  text += unvisited(puzzle, tour);
  text += route(layout, tour, moves_a_colour, puzzle.closed && !annotation, animation);
  if (annotation) {
    text += last_of_all(animation, tour, annotation_marks(layout, tour, *annotation));
  }
  text += start_and_end(layout, tour, animation);
  text += legend.elements;
  if (layout.numbered) {
    text += move_numbers(tour, annotation ? annotation->first_number : 1, animation);
    text += animation.piece(tour);
  }
  return text + "</svg>\n";
}

}  // namespace knight::detail::picture
