// Any text is refused or gets a verdict, and what is called a tour is one. Each text is read as it
// is, and then with a size, a start, holes and `closed` drawn from its own bytes.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <random>
#include <set>
#include <string_view>

#include "board/puzzle.hpp"
#include "check_tour/look_ahead.hpp"
#include "check_tour/text_verdict.hpp"
#include "formats/svg/svg.hpp"

namespace knight::detail {
namespace {

void require(bool condition) {
  if (!condition) {
    std::abort();
  }
}

/// By the definition, and not by the code under test.
bool is_tour_by_definition(const Puzzle& puzzle, const Tour& path) {
  const auto is_leap = [](Square a, Square b) {
    return std::abs(a.row - b.row) * std::int64_t{std::abs(a.column - b.column)} == 2;
  };
  std::set<Square> covered(puzzle.holes.begin(), puzzle.holes.end());
  for (std::size_t place = 0; place < path.size(); ++place) {
    if (!contains(puzzle.board, path[place]) || !covered.insert(path[place]).second ||
        (place > 0 && !is_leap(path[place - 1], path[place]))) {
      return false;
    }
  }
  return covered.size() == area(puzzle.board) &&
         (!puzzle.closed || is_leap(path.front(), path.back()));
}

struct Options {
  reader::Expected expected{};
  bool animated = false;
};

Options draw_options(std::minstd_rand& random) {
  const auto line = [&random] { return static_cast<int>(random() % 8); };
  const auto coin = [&random] { return random() % 2 == 0; };
  Options options{.expected = {.closed = coin()}, .animated = coin()};
  if (coin()) {
    const int side = 1 + line();
    options.expected.size = Board{side, coin() ? side : 1 + line()};
  }
  if (coin()) {
    options.expected.start = coin() ? Square{} : Square{line(), line()};
  }
  while (coin()) {
    options.expected.holes.push_back({line(), line()});
  }
  put_in_order(options.expected.holes);
  return options;
}

void read_and_judge(std::string_view text, const Options& options) try {
  TextVerdict text_verdict = judge_text(source_of(text), options.expected);
  const reader::Reading& reading = text_verdict.reading;
  const Puzzle& puzzle = reading.puzzle;
  PathVerdict& path_verdict = text_verdict.worst;
  require((path_verdict.kind == PathVerdict::tour) == (text_verdict.tours == text_verdict.paths));
  if (path_verdict.kind == PathVerdict::unfinished && area(puzzle.board) <= 64) {
    require(look_ahead(reading, *path_verdict.annotation, {}).empty() == !reading.allows_hint);
  }
  if (path_verdict.kind == PathVerdict::tour) {
    require(is_tour_by_definition(puzzle, reading.path));
    require(options.expected.start.value_or(reading.path[0]) == reading.path[0]);
    require(options.expected.size.value_or(puzzle.board) == puzzle.board);
  }
  if (area(puzzle.board) <= 1000 && !reading.path.empty()) {
    require(picture::svg(puzzle, reading.path, path_verdict.annotation, options.animated)
                .ends_with("</svg>\n"));
  }
} catch (const reader::Unclear&) {
  return;
}

}  // namespace
}  // namespace knight::detail

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knight::detail;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  read_and_judge(text, {});
  std::minstd_rand random(static_cast<std::uint32_t>(std::hash<std::string_view>{}(text)));
  for (int round = 0; round < 4; ++round) {
    read_and_judge(text, draw_options(random));
  }
  return 0;
}
