#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cstddef>
#include <string>
#include <vector>

#include "files.hpp"
#include "measure.hpp"
#include "notation/notation.hpp"
#include "warnsdorff.hpp"

namespace knight::detail::bench {
namespace {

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
  std::size_t steps = 0;
  std::size_t tuned_steps = 0;
  const std::vector<double> seconds = median_seconds(
      7, {process(job.command()), [&] { steps = plain_warnsdorff_walk(walked); },
          [&] { tuned_steps = tuned_warnsdorff_walk(walked); },
          [&] { run(job.command(), "/dev/null", scratch / "again"); },
          [&] {
            run({"dd", "bs=64k", "status=none"}, scratch / "tour", scratch / "again");
          }});
  const std::string what = fmt::format("{} {}", board_name(job.board), fmt::join(job.options, " "));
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
  bench_speed(report, {{4000, 4000}, {}, 0.05});
  bench_speed(report, {{4000, 4000}, {"--closed"}, 0.05});
  bench_speed(report, {{4000, 4000}, {"--format", "grid"}, 0.14});
  bench_speed(report, {{3, 1'000'000}, {}, 0.15});
}

}  // namespace knight::detail::bench
