#include "formats/render.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"
#include "cli/words.hpp"
#include "formats/c_header.hpp"
#include "formats/grid.hpp"
#include "formats/json.hpp"
#include "formats/path.hpp"
#include "formats/svg/svg.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

struct FormatEntry {
  Format format;
  std::string_view name;
  std::uint64_t most_squares;
};

constexpr std::array<FormatEntry, 6> format_table{{
    {Format::path, "path", UINT64_MAX},
    {Format::grid, "grid", 25'000'000},  // It takes four bytes a square.
    {Format::board, "board", 25'000'000},
    {Format::json, "json", UINT64_MAX},
    {Format::svg, "svg", 250'000},  // Viewers refuse a much longer path.
    {Format::c, "c", 65'536},       // A device numbers squares in 16 bits.
}};

Tour collected(const Walk& walk) {
  Tour tour;
  walk([&tour](Square origin, std::span<const Square> squares) {
    for (const Square square : squares) {
      tour.push_back(origin + square);
    }
  });
  return tour;
}

}  // namespace

std::string format_names() {
  std::vector<std::string> names;
  names.reserve(format_table.size());
  for (const FormatEntry& entry : format_table) {
    names.emplace_back(entry.name);
  }
  return listed(names, "or");
}

Format parse_format(std::string_view text) {
  for (const FormatEntry& entry : format_table) {
    if (same_but_for_case(entry.name, text)) {
      return entry.format;
    }
  }
  throw Error(fmt::format("--format: {} is not one of {}", quote(text), format_names()));
}

void require_within_limit(Format format, Board board) {
  const FormatEntry& entry = *std::ranges::find(format_table, format, &FormatEntry::format);
  if (wide_area(board) > entry.most_squares) {
    throw Error(
        fmt::format("--format {}: the limit is {} squares, and {} has {}; use --format path",
                    entry.name, entry.most_squares, board_name(board), wide_area(board)));
  }
}

void render(const Style& style, const Puzzle& puzzle, const Walk& walk, const Remarks& remarks) {
  // Progress would be mixed into the tour if both went to the terminal.
  Progress progress("writing the tour", wide_area(puzzle.board), !is_terminal(stdout));
  switch (style.format) {
    case Format::path:
      print_path(puzzle.board, walk, progress);
      break;
    case Format::grid:
    case Format::board:
      print_grid(puzzle, walk, /*labelled=*/style.format == Format::board, progress);
      break;
    case Format::json:
      print_json(puzzle, remarks.outcome, walk, remarks.reason, progress);
      break;
    case Format::svg:
      print(picture::svg(puzzle, collected(walk), remarks.annotation, style.animated));
      break;
    case Format::c:
      print(c_header(puzzle, collected(walk), style.name));
      break;
  }
}

}  // namespace knight::detail
