#include <fmt/format.h>

#include <random>

#include "board/board.hpp"
#include "files.hpp"
#include "measure.hpp"

namespace knight::detail::bench {
namespace {

struct LineForm {
  std::string_view name;
  std::string_view gap;
  std::string_view end;
};

constexpr std::array<LineForm, 4> line_forms{{{"LF", " ", "\n"},
                                              {"CRLF", " ", "\r\n"},
                                              {"tab", "\t", "\n"},
                                              {"trailing blank", " ", " \n"}}};

/// Each case is one of the 91 boards, all equally likely.
std::string random_cases(int count, const LineForm& form) {
  const std::vector<Board> boards = boards_up_to(judge_max_area);
  std::mt19937 random(1);
  std::string text = fmt::format("{}{}", count, form.end);
  for (int i = 0; i < count; ++i) {
    const Board board = boards[random() % boards.size()];
    text += fmt::format("{}{}{}{}", board.rows, form.gap, board.columns, form.end);
  }
  return text;
}

void bench_throughput(Report& report, const LineForm& form) {
  const test::ScratchDirectory scratch;
  const std::string input = scratch / "in";
  const std::string output = scratch / "out";
  test::write_file(input, random_cases(10'000'000, form));
  run({program("knight-lookup")}, input, output);

  const auto into_pipe = [](std::vector<std::string> command) {
    command.insert(command.begin(), {"sh", "-c", R"("$@" | cat)", "sh"});
    return process(command);
  };
  const auto seconds = median_seconds(
      5, {process({program("knight-lookup")}, input), process({program("scanf-printf")}, input),
          into_pipe({program("knight-lookup"), input}), into_pipe({"cat", input, output})});
  report.at_least(22, seconds[1] / seconds[0],
                  fmt::format("10 million, {}: speed-up over scanf", form.name),
                  versus(seconds[0], seconds[1]));
  report.at_most(1.25, seconds[2] / seconds[3],
                 fmt::format("10 million, {}, piped: time over cat", form.name),
                 versus(seconds[2], seconds[3]));
}

void bench_against_search() {
  const test::ScratchDirectory scratch;
  test::write_file(scratch / "many", random_cases(10'000'000, line_forms[0]));
  test::write_file(scratch / "few", random_cases(10'000, line_forms[0]));
  const auto seconds = median_seconds(3, {process({program("knight-lookup")}, scratch / "many"),
                                          process({program("dfs-per-case")}, scratch / "few")});
  const double lookup_ns = seconds[0] * 1e2;
  const double dfs_ns = seconds[1] * 1e5;
  Report::note(dfs_ns / lookup_ns, "a case: speed-up over a DFS per case",
               fmt::format("{:.1f} ns against {:.0f} ns", lookup_ns, dfs_ns));
}

void bench_start(Report& report, const std::string& static_lookup) {
  const std::string sample = test::data_path("sample.in");
  const auto seconds = median_seconds(
      2001, {process({program("knight-lookup")}, sample), process({program("empty")}, sample),
             process({static_lookup}, sample), process({program("scanf-printf")}, sample)});
  report.at_most(1.1, seconds[0] / seconds[1], "sample: time over an empty C program",
                 versus(seconds[0], seconds[1]));
  report.at_least(2, seconds[3] / seconds[2], "sample, static: speed-up over scanf/printf",
                  versus(seconds[2], seconds[3]));
}

double stripped_kib(const std::string& path) {
  const test::ScratchDirectory scratch;
  run({"strip", "-o", scratch / "stripped", path});
  return static_cast<double>(std::filesystem::file_size(scratch / "stripped")) / 1024;
}

}  // namespace

void bench_lookup(Report& report, const std::string& static_lookup) {
  bench_start(report, static_lookup);
  for (const LineForm& form : line_forms) {
    bench_throughput(report, form);
  }
  bench_against_search();
  report.at_most(24, stripped_kib(program("knight-lookup")), "stripped size, KiB",
                 fmt::format("an empty C program has {:.1f}", stripped_kib(program("empty"))));
  report.at_most(36, stripped_kib(static_lookup), "stripped size, static, KiB", "");
}

}  // namespace knight::detail::bench
