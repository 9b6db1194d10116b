#include <fmt/format.h>

#include <random>

#include "board/board.hpp"
#include "files.hpp"
#include "measure.hpp"

namespace knight::bench {
namespace {

/// Each case is one of the 91 boards, all equally likely.
std::string random_cases(int count) {
  const std::vector<Board> boards = boards_up_to(judge_max_area);
  std::mt19937 random(1);
  std::string text = fmt::format("{}\n", count);
  for (int i = 0; i < count; ++i) {
    const Board board = boards[random() % boards.size()];
    text += fmt::format("{} {}\n", board.rows, board.columns);
  }
  return text;
}

void bench_throughput(Report& report) {
  constexpr int cases = 10'000'000;
  constexpr int dfs_cases = 10'000;
  const test::ScratchDirectory scratch;
  const std::string input = scratch / "in";
  const std::string output = scratch / "out";
  const std::string dfs_input = scratch / "dfs-in";
  test::write_file(input, random_cases(cases));
  test::write_file(dfs_input, random_cases(dfs_cases));
  run({program("knight-lookup")}, input, output);

  const auto seconds = median_seconds(
      7, {process({program("knight-lookup")}, input), process({program("scanf-printf")}, input),
          process({"cat", input, output}), process({program("dfs-per-case")}, dfs_input)});
  report.at_least(15, seconds[1] / seconds[0], "10 million cases: speed-up over scanf/printf",
                  versus(seconds[0], seconds[1]));
  report.at_most(3, seconds[0] / seconds[2], "10 million cases: time over cat of input and output",
                 versus(seconds[0], seconds[2]));
  const double lookup_ns = seconds[0] / cases * 1e9;
  const double dfs_ns = seconds[3] / dfs_cases * 1e9;
  Report::note(dfs_ns / lookup_ns, "a case: speed-up over a DFS per case",
               fmt::format("{:.1f} ns against {:.0f} ns", lookup_ns, dfs_ns));
}

void bench_start(Report& report, const std::string& static_lookup) {
  const std::string sample = test::data_path("sample.in");
  const auto seconds = median_seconds(
      2001, {process({program("knight-lookup")}, sample), process({program("empty")}, sample),
             process({static_lookup}, sample), process({program("scanf-printf")}, sample)});
  report.at_most(1.15, seconds[0] / seconds[1], "sample: time over an empty C program",
                 versus(seconds[0], seconds[1]));
  report.at_least(2, seconds[3] / seconds[2], "sample, static: speed-up over scanf/printf",
                  versus(seconds[2], seconds[3]));
}

std::uintmax_t stripped_size(std::string_view name) {
  const test::ScratchDirectory scratch;
  run({"strip", "-o", scratch / "stripped", program(name)});
  return std::filesystem::file_size(scratch / "stripped");
}

}  // namespace

void bench_lookup(Report& report, const std::string& static_lookup) {
  bench_start(report, static_lookup);
  bench_throughput(report);
  const std::uintmax_t size = stripped_size("knight-lookup");
  report.at_most(
      24, static_cast<double>(size) / 1024, "stripped size, KiB",
      fmt::format("{} bytes against {} for an empty C program", size, stripped_size("empty")));
}

}  // namespace knight::bench
