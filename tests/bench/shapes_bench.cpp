// The exact solver on the boards that people draw, on the largest, and on many hard ones.
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <string>
#include <string_view>
#include <vector>

#include "measure.hpp"
#include "puzzles.hpp"
#include "steps.hpp"

namespace knight::detail::bench {
namespace {

struct Work {
  std::string name;
  Puzzle puzzle;
  double most_million_steps = 0;
};

Work closed_shape(std::string_view name, test::Shape shape, int side, double most_million_steps) {
  std::mt19937 random(1);
  return {fmt::format("{}, side {}, closed", name, side), test::shaped_puzzle(shape, side, random),
          most_million_steps};
}

/// One round is enough for so many.
void bench_many(Report& report, std::string_view kind, const std::vector<Puzzle>& puzzles,
                double most_million_steps) {
  std::vector<double> steps = steps_for(puzzles, 1);
  std::ranges::sort(steps);
  Report::note(steps[steps.size() / 2] / million,
               fmt::format("{} {}, the median: million steps", steps.size(), kind), "");
  Report::note(steps[steps.size() - 10] / million, "the tenth slowest: million steps", "");
  report.at_most(most_million_steps, steps.back() / million, "the slowest: million steps", "");
}

}  // namespace

void bench_shapes(Report& report) {
  using test::Shape;
  const std::vector<Work> works{
      closed_shape("triangle", Shape::triangle, 300, 45),
      closed_shape("diamond", Shape::diamond, 300, 45),
      closed_shape("ring", Shape::ring, 300, 45),
      closed_shape("maze of lanes 4 wide", Shape::maze4, 300, 45),
      closed_shape("maze of lanes 8 wide", Shape::maze8, 300, 45),
      closed_shape("1% holes", Shape::holes1, 300, 45),
      closed_shape("10% holes", Shape::holes10, 300, 120),
      closed_shape("triangle", Shape::triangle, 500, 180),
      closed_shape("maze of lanes 8 wide", Shape::maze8, 500, 180),
      closed_shape("1% holes", Shape::holes1, 500, 180),
      {"4x62500", {{4, 62'500}}, 22},
      {"4x2500 with holes A1A2", {.board = {4, 2500}, .holes = {{0, 0}, {0, 1}}}, 6},
      {"41666x6", {{41'666, 6}}, 30},
      {"1000x1000", {{1000, 1000}}, 120}};
  std::vector<Puzzle> puzzles(works.size());
  std::ranges::transform(works, puzzles.begin(), &Work::puzzle);
  const std::vector<double> steps = steps_for(puzzles, 1);
  for (std::size_t i = 0; i < works.size(); ++i) {
    report.at_most(works[i].most_million_steps, steps[i] / million,
                   works[i].name + ": million steps", "");
  }
}

void bench_strips(Report& report) {
  constexpr unsigned fewest_rows = 300;
  constexpr unsigned most_rows = 1000;
  std::mt19937 random(1);
  std::vector<Puzzle> puzzles(200);
  for (Puzzle& puzzle : puzzles) {
    const auto rows = static_cast<int>(fewest_rows + random() % (most_rows - fewest_rows + 1));
    puzzle = test::strip_puzzle(rows, random);
  }
  bench_many(report, "strips 7 wide", puzzles, 6);
}

void bench_lanes(Report& report) {
  std::mt19937 random(1);
  std::vector<Puzzle> puzzles(10'000);
  std::ranges::generate(puzzles, [&random] { return test::lane_puzzle(random); });
  bench_many(report, "lane puzzles", puzzles, 6);
}

}  // namespace knight::detail::bench
