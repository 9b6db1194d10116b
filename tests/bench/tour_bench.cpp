#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

#include "board/notation.hpp"
#include "files.hpp"
#include "measure.hpp"

namespace knight::bench {
namespace {

/// Baseline: Warnsdorff's rule as textbooks give it, from A1 until it is stuck. Returns its steps.
std::size_t plain_warnsdorff_walk(Board board) {
  std::vector<char> visited(area(board));
  const auto is_free = [&](Square square) {
    return contains(board, square) && visited[index_of(board, square)] == 0;
  };
  Square at;
  for (std::size_t steps = 1;; ++steps) {
    visited[index_of(board, at)] = 1;
    const Square from = at;
    std::ptrdiff_t fewest = 9;
    for (const Move move : knight_moves) {
      if (const Square next = from + move; is_free(next)) {
        const auto onward = std::ranges::count_if(
            knight_moves, [&](Move second) { return is_free(next + second); });
        if (onward < fewest) {
          fewest = onward;
          at = next;
        }
      }
    }
    if (at == from) {
      return steps;
    }
  }
}

/// The same walk, tuned: it keeps each square's onward moves in a table with a border, so that a
/// step looks at eight bytes and checks no bounds.
std::size_t tuned_warnsdorff_walk(Board board) {
  constexpr std::uint8_t taken = 100;
  const Board padded{board.rows + 4, board.columns + 4};
  std::vector<std::uint8_t> onward(area(padded), taken);
  for (int column = 0; column < board.columns; ++column) {
    for (int row = 0; row < board.rows; ++row) {
      const auto stays_on = [&](Move move) { return contains(board, Square{column, row} + move); };
      const bool near_rim =
          std::min({column, row, board.columns - 1 - column, board.rows - 1 - row}) < 2;
      onward[index_of(padded, {column + 2, row + 2})] =
          static_cast<std::uint8_t>(near_rim ? std::ranges::count_if(knight_moves, stays_on) : 8);
    }
  }
  std::uint8_t* at = &onward[index_of(padded, {2, 2})];
  std::size_t steps = 0;
  for (; at != nullptr; ++steps) {
    std::uint8_t* const from = std::exchange(at, nullptr);
    *from = taken;
    std::uint8_t fewest = 8;
    for (const Move move : knight_moves) {
      if (std::uint8_t* const next = from + (move.columns * padded.rows + move.rows);
          --*next < fewest) {
        fewest = *next;
        at = next;
      }
    }
  }
  return steps;
}

struct TourJob {
  Board board;
  std::vector<std::string> options;
  double most_steps;  // The target for a square, in plain Warnsdorff steps.

  [[nodiscard]] std::vector<std::string> command() const {
    std::vector<std::string> words{program("knight"), "tour", std::to_string(board.rows),
                                   std::to_string(board.columns)};
    words.insert(words.end(), options.begin(), options.end());
    return words;
  }
};

void bench_speed(Report& report, const TourJob& job) {
  const test::ScratchDirectory scratch;
  run(job.command(), "/dev/null", scratch / "tour");
  constexpr Board walked{4000, 4000};
  std::size_t steps = 0;
  std::size_t tuned_steps = 0;
  const std::vector<double> seconds = median_seconds(
      7, {process(job.command()), [&] { steps = plain_warnsdorff_walk(walked); },
          [&] { tuned_steps = tuned_warnsdorff_walk(walked); },
          [&] { run(job.command(), "/dev/null", scratch / "again"); },
          [&] {
            run({"dd", "bs=64k", "status=none"}, scratch / "tour", scratch / "again");
          }});
  const std::string what = fmt::format("{} {}", name(job.board), fmt::join(job.options, " "));
  const double ns = seconds[0] * 1e9 / static_cast<double>(area(job.board));
  const double step_ns = seconds[1] * 1e9 / static_cast<double>(steps);
  const double tuned_ns = seconds[2] * 1e9 / static_cast<double>(tuned_steps);
  report.at_most(job.most_steps, ns / step_ns, what + ": over a plain step",
                 fmt::format("{:.1f} ns a square against {:.1f} ns", ns, step_ns));
  Report::note(ns / tuned_ns, what + ": over a tuned step", fmt::format("{:.1f} ns", tuned_ns));
  Report::note(seconds[3] / seconds[4], what + ": over copying its file",
               versus(seconds[3], seconds[4]));
}

}  // namespace

void bench_tour(Report& report) {
  // First, while this process is small: the kernel counts the parent's peak into the child's.
  report.at_most(16, run({program("knight"), "tour", "10000"}), "10000x10000: peak memory, MiB",
                 "");
  // All memory is taken before the first square, and grows with the sides.
  report.at_most(24,
                 run({"sh", "-c", R"("$0" tour 1000000 | dd bs=4096 count=25000 2>/dev/null)",
                      program("knight")}),
                 "1000000x1000000: peak memory, MiB", "the first 100 MB of the tour");

  bench_speed(report, {{4000, 4000}, {}, 0.05});
  bench_speed(report, {{4000, 4000}, {"--closed"}, 0.05});
  bench_speed(report, {{4000, 4000}, {"--format", "grid"}, 0.14});
  bench_speed(report, {{3, 1'000'000}, {}, 0.15});
}

}  // namespace knight::bench
