// Timing of whole processes and of functions, always beside a baseline in the same run.
#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace knight::detail::bench {

using Job = std::function<void()>;

/// Runs a program and returns its peak memory in MiB. Throws unless it exits with 0.
double run(const std::vector<std::string>& command, const std::string& input = "/dev/null",
           const std::string& output = "/dev/null");

/// A job that runs a program with stdout going to /dev/null.
[[nodiscard]] Job process(std::vector<std::string> command, std::string input = "/dev/null");

/// The median seconds of each job. The jobs take turns, so that a busy spell slows them all alike.
[[nodiscard]] std::vector<double> median_seconds(int rounds, const std::vector<Job>& jobs);

/// The path of a built program.
[[nodiscard]] std::string program(std::string_view name);

/// Prints figures against their targets and remembers a miss.
class Report {
 public:
  void at_least(double target, double figure, std::string_view what, std::string_view detail);
  void at_most(double target, double figure, std::string_view what, std::string_view detail);
  static void note(double figure, std::string_view what, std::string_view detail);
  [[nodiscard]] bool missed() const { return missed_; }

 private:
  void judge(bool met, std::string_view target, double figure, std::string_view what,
             std::string_view detail);

  bool missed_ = false;
};

/// "A ms against B ms"
[[nodiscard]] std::string versus(double seconds, double baseline_seconds);

/// Must come first, while this process is small: the kernel counts its peak into a child's.
void bench_memory(Report& report);
void bench_lookup(Report& report, const std::string& static_lookup);
void bench_solve(Report& report);
void bench_large(Report& report);
void bench_tour(Report& report);
void bench_show(Report& report);

// These take up to minutes, so they run only when asked for.
void bench_count(Report& report);
void bench_shapes(Report& report);
void bench_strips(Report& report);
void bench_lanes(Report& report);
void bench_starts();

}  // namespace knight::detail::bench
