#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "files.hpp"
#include "measure.hpp"
#include "notation/notation.hpp"
#include "puzzles.hpp"
#include "reasons/obstacle.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"
#include "tablegen/lexicographic_dfs.hpp"
#include "verify/checker.hpp"

namespace knight::detail::bench {
namespace {

/// The time of `puzzle` over that of the plain 26x26 board.
double relative_time(const Puzzle& puzzle) {
  std::optional<Tour> tour;
  const auto seconds = median_seconds(3, {[&] { tour = exact::first_tour(puzzle); },
                                          [&] {
                                            tour = exact::first_tour({Board{26, 26}});
                                          }});
  return seconds[0] / seconds[1];
}

void bench_puzzles(Report& report) {
  const std::vector<std::pair<std::string_view, test::PuzzleKind>> kinds{
      {"a prefix", {.most_prefix = 100}},
      {"an end", {.end = true}},
      {"a closed tour", {.most_prefix = 1, .closed = true}},
      {"holes", {.most_holes = 40}},
      {"all four", {.most_holes = 40, .most_prefix = 100, .end = true, .closed = true}}};
  std::mt19937 random(1);
  for (const auto& kind : kinds) {
    std::vector<double> ratios;
    // Only puzzles with a tour count: most others are refuted at once.
    while (ratios.size() < 41) {
      const Puzzle puzzle = test::random_puzzle({26, 26}, kind.second, random);
      if (!find_obstacle(puzzle) && exact::first_tour(puzzle)) {
        ratios.push_back(relative_time(puzzle));
      }
    }
    std::ranges::sort(ratios);
    report.at_most(1.5, ratios[ratios.size() / 2],
                   fmt::format("26x26 with {}: median over plain", kind.first),
                   fmt::format("the slowest: {:.1f}", ratios.back()));
  }
  for (const auto& slow : test::read_puzzles(test::read_data("slow_puzzles.txt"))) {
    report.at_most(100, relative_time(slow.puzzle), "a hard 26x26 puzzle: time over plain",
                   fmt::format("{} holes, a prefix of {}", slow.puzzle.holes.size(),
                               slow.puzzle.prefix.size()));
  }
}

}  // namespace

void bench_solve(Report& report) {
  constexpr Board nine{9, 9};
  const std::vector<Board> boards = boards_up_to(676);
  std::optional<Tour> tour;
  std::vector<std::size_t> sizes(boards.size());
  const auto solve_all = [&] {
    for (const Board board : boards) {
      tour = exact::first_tour({board});
    }
  };
  const auto prove_all = [&] {
    std::ranges::transform(boards, sizes.begin(), [](Board board) {
      const std::string proof = write_proof({board});
      verify::check_proof(proof);
      return proof.size();
    });
  };
  const auto seconds =
      median_seconds(5, {[&] { tour = plain_dfs::first_tour(nine); },
                         [&] { tour = exact::first_tour({nine}); }, solve_all, prove_all});
  report.at_least(500, seconds[0] / seconds[1], "9x9: speed-up over plain DFS",
                  versus(seconds[1], seconds[0]));
  report.at_most(3, seconds[2] / seconds[0], "676 boards: time over plain DFS of 9x9",
                 versus(seconds[2], seconds[0]));
  report.at_most(5, seconds[3] / seconds[2], "676 boards: proving and checking over solving",
                 versus(seconds[3], seconds[2]));

  const auto largest = std::ranges::max_element(sizes);
  const auto kib = [](std::size_t bytes) { return static_cast<double>(bytes) / 1024; };
  Report::note(kib(*largest), "largest proof, KiB",
               board_name(boards[static_cast<std::size_t>(largest - sizes.begin())]));
  Report::note(kib(std::reduce(sizes.begin(), sizes.end())), "all 676 proofs, KiB", "");
  bench_puzzles(report);
}

void bench_starts() {
  std::size_t starts = 0;
  double total = 0;
  double slowest = 0;
  std::string where;
  for (const Board board : boards_up_to(676)) {
    for (std::size_t index = 0; index < area(board); ++index, ++starts) {
      std::optional<Tour> tour;
      const Square start = square_at(board, index);
      const double seconds = median_seconds(
          1, {[&] { tour = exact::first_tour(with_prefix(Puzzle{board}, {start})); }})[0];
      total += seconds;
      if (seconds > slowest) {
        slowest = seconds;
        where = fmt::format("{} from {}", board_name(board), square_name(start));
      }
    }
  }
  const double mean = total / static_cast<double>(starts);
  Report::note(slowest / mean, fmt::format("{} starts: slowest over mean", starts),
               fmt::format("{}; {}", versus(slowest, mean), where));
}

}  // namespace knight::detail::bench
