#include "measure.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <spawn.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>

#include "cli/error.hpp"
#include "cli/output.hpp"

namespace knight::detail::bench {
namespace {

void print_row(std::string_view verdict, double figure, std::string_view what,
               std::string_view detail) {
  print(fmt::format("{:<54}{:>10.3f}  {:<15} {}\n", what, figure, verdict, detail));
  flush_output();
}

}  // namespace

double run(const std::vector<std::string>& command, const std::string& input,
           const std::string& output) {
  std::vector<char*> arguments(command.size() + 1);
  std::ranges::transform(command, arguments.begin(),
                         [](const std::string& word) { return const_cast<char*>(word.c_str()); });
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, input.c_str(), O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, output.c_str(), O_WRONLY | O_CREAT,
                                   0666);
  pid_t child = 0;
  const int failure =
      posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
  posix_spawn_file_actions_destroy(&actions);
  int status = 0;
  rusage usage{};
  if (failure != 0 || wait4(child, &status, 0, &usage) != child || status != 0) {
    throw Error(command[0] + " failed");
  }
  return static_cast<double>(usage.ru_maxrss) / 1024;
}

Job process(std::vector<std::string> command, std::string input) {
  return [command = std::move(command), input = std::move(input)] { run(command, input); };
}

std::vector<double> median_seconds(int rounds, const std::vector<Job>& jobs) {
  std::vector<std::vector<double>> times(jobs.size());
  for (int round = 0; round < rounds; ++round) {
    for (std::size_t job = 0; job < jobs.size(); ++job) {
      const auto begin = std::chrono::steady_clock::now();
      jobs[job]();
      const std::chrono::duration<double> taken = std::chrono::steady_clock::now() - begin;
      times[job].push_back(taken.count());
    }
  }
  std::vector<double> medians;
  for (auto& series : times) {
    std::ranges::sort(series);
    medians.push_back(series[series.size() / 2]);
  }
  return medians;
}

std::string program(std::string_view name) {
  return fmt::format("{}/{}", name.starts_with("knight") ? KNIGHT_PROGRAM_DIR : KNIGHT_BASELINE_DIR,
                     name);
}

void Report::at_least(double target, double figure, std::string_view what,
                      std::string_view detail) {
  judge(figure >= target, fmt::format(">= {}", target), figure, what, detail);
}

void Report::at_most(double target, double figure, std::string_view what, std::string_view detail) {
  judge(figure <= target, fmt::format("<= {}", target), figure, what, detail);
}

void Report::note(double figure, std::string_view what, std::string_view detail) {
  print_row("", figure, what, detail);
}

void Report::judge(bool met, std::string_view target, double figure, std::string_view what,
                   std::string_view detail) {
  missed_ = missed_ || !met;
  print_row(fmt::format("{} {}", met ? "met" : "MISSED", target), figure, what, detail);
}

std::string versus(double seconds, double baseline_seconds) {
  return fmt::format("{:.4g} ms against {:.4g} ms", seconds * 1e3, baseline_seconds * 1e3);
}

}  // namespace knight::detail::bench
