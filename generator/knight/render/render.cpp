#include "render/render.hpp"

#include <fmt/format.h>

#include "board/notation.hpp"
#include "render/c_header.hpp"
#include "render/grid.hpp"
#include "render/path.hpp"
#include "render/svg.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "support/platform.hpp"

namespace knight {

Format parse_format(std::string_view text, Board board) {
  struct Choice {
    std::string_view name;
    Format format;
    std::size_t max_squares;
  };
  // The grids take four bytes a square. Viewers refuse a path much longer than the svg limit.
  // A device numbers squares in 16 bits.
  constexpr std::array<Choice, 5> choices{{{"path", Format::path, SIZE_MAX},
                                           {"grid", Format::grid, 25'000'000},
                                           {"board", Format::board, 25'000'000},
                                           {"svg", Format::svg, 250'000},
                                           {"c", Format::c, 65'536}}};
  for (const Choice& choice : choices) {
    if (choice.name != text) {
      continue;
    }
    if (area(board) > choice.max_squares) {
      throw Error(
          fmt::format("--format {}: the limit is {} squares, and {} has {}; use --format path",
                      text, choice.max_squares, name(board), area(board)));
    }
    return choice.format;
  }
  throw Error(fmt::format("--format: {} is not one of path, grid, board, svg and c", quote(text)));
}

void render(const Style& style, const Puzzle& puzzle, const Walk& walk,
            const std::optional<Flaw>& flaw) {
  const Format format = style.format;
  // Progress would be mixed into the tour if both went to the terminal.
  Progress progress("writing the tour", area(puzzle.board), !is_terminal(stdout));
  if (format == Format::path) {
    print_path(puzzle.board, walk, progress);
  } else if (format == Format::svg || format == Format::c) {
    Tour tour;
    walk([&tour](Square origin, std::span<const Square> squares) {
      for (const Square square : squares) {
        tour.push_back(origin + square);
      }
    });
    print(format == Format::svg ? svg(puzzle, tour, flaw, style.animated)
                                : c_header(puzzle, tour, style.name));
  } else {
    print_grid(puzzle, walk, format == Format::board, progress);
  }
}

}  // namespace knight
