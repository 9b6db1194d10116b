#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "board/board.hpp"
#include "measure.hpp"

namespace knight::bench {
namespace {

/// Baseline: Warnsdorff's rule as textbooks give it, from A1 until it is stuck. Returns its steps.
std::size_t plain_warnsdorff_walk(Board board) {
  std::vector<char> visited(board.area());
  const auto is_free = [&](Square square) {
    return board.contains(square) && visited[board.index(square)] == 0;
  };
  Square at;
  for (std::size_t steps = 1;; ++steps) {
    visited[board.index(at)] = 1;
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
  std::vector<std::uint8_t> onward(padded.area(), taken);
  for (int column = 0; column < board.columns; ++column) {
    for (int row = 0; row < board.rows; ++row) {
      const auto stays_on = [&](Move move) { return board.contains(Square{column, row} + move); };
      const bool near_rim =
          std::min({column, row, board.columns - 1 - column, board.rows - 1 - row}) < 2;
      onward[padded.index({column + 2, row + 2})] =
          static_cast<std::uint8_t>(near_rim ? std::ranges::count_if(knight_moves, stays_on) : 8);
    }
  }
  std::uint8_t* at = &onward[padded.index({2, 2})];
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

std::vector<std::string> tour_command(Board board) {
  return {program("knight"), "tour", std::to_string(board.rows), std::to_string(board.columns)};
}

}  // namespace

void bench_tour(Report& report) {
  // First, while this process is small: the kernel counts the parent's peak into the child's.
  report.at_most(16, run(tour_command({10'000, 10'000})), "10000x10000: peak memory, MiB", "");

  const std::vector<Board> boards{{4000, 4000}, {1000, 1000}, {10'000, 10'000}, {3, 1'000'000}};
  std::vector<Job> jobs(boards.size());
  std::ranges::transform(boards, jobs.begin(),
                         [](Board board) { return process(tour_command(board)); });
  std::size_t steps = 0;
  std::size_t tuned_steps = 0;
  jobs.emplace_back([&] { tuned_steps = tuned_warnsdorff_walk(boards[0]); });
  jobs.emplace_back([&] { steps = plain_warnsdorff_walk(boards[0]); });
  const std::vector<double> seconds = median_seconds(9, jobs);

  std::vector<double> ns;
  std::string detail;
  for (std::size_t i = 0; i < boards.size(); ++i) {
    ns.push_back(seconds[i] * 1e9 / static_cast<double>(boards[i].area()));
    detail += fmt::format("{}x{} {:.1f} ns  ", boards[i].rows, boards[i].columns, ns.back());
  }
  const double step_ns = seconds.back() * 1e9 / static_cast<double>(steps);
  report.at_most(0.5, ns[0] / step_ns, "4000x4000: a square over a plain Warnsdorff step",
                 fmt::format("{:.1f} ns against {:.1f} ns ({} steps)", ns[0], step_ns, steps));
  const double tuned_ns = seconds[boards.size()] * 1e9 / static_cast<double>(tuned_steps);
  Report::note(ns[0] / tuned_ns, "4000x4000: a square over a tuned Warnsdorff step",
               fmt::format("{:.1f} ns against {:.1f} ns ({} steps)", ns[0], tuned_ns, tuned_steps));
  report.at_most(1.5, std::ranges::max(ns) / std::ranges::min(ns),
                 "time a square: slowest board over fastest", detail);
}

}  // namespace knight::bench
