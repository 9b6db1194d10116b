#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "files.hpp"
#include "measure.hpp"

namespace knight::detail::bench {
namespace {

/// The baseline: scanf takes every number in the file, and nothing is done with them.
void scan_numbers(const std::string& path) {
  std::FILE* const file = std::fopen(path.c_str(), "r");
  if (file == nullptr) {
    throw std::runtime_error("cannot open " + path);
  }
  int number = 0;
  while (std::fscanf(file, "%*[^0-9]") != EOF && std::fscanf(file, "%9d", &number) == 1) {
  }
  std::fclose(file);
}

/// Gives the seconds that `knight show` takes, which must exit with `status`.
double bench_reading(Report& report, std::string_view what, const std::string& path, int status,
                     double most_scans) {
  const Job show = process(
      {"sh", "-c", fmt::format(R"("$0" show 2>/dev/null; [ $? = {} ])", status), program("knight")},
      path);
  const std::vector<double> seconds = median_seconds(3, {show, [&path] { scan_numbers(path); }});
  report.at_most(most_scans, seconds[0] / seconds[1], fmt::format("show, {}: over scanf", what),
                 versus(seconds[0], seconds[1]));
  return seconds[0];
}

void write_random_numbers(const std::string& path, std::streamoff bytes) {
  std::ofstream file(path);
  std::mt19937 random(1);
  while (file.tellp() < bytes) {
    for (int column = 0; column < 20; ++column) {
      file << random() % 1000 << ' ';
    }
    file << '\n';
  }
}

}  // namespace

void bench_show(Report& report) {
  const test::ScratchDirectory scratch;
  const std::string path = scratch / "text";
  const auto bench_tours = [&](std::string_view what, std::vector<std::string> command,
                               double most_scans) {
    command.insert(command.begin(), program("knight"));
    std::filesystem::remove(path);
    run(command, "/dev/null", path);
    return bench_reading(report, what, path, 0, most_scans);
  };
  // The targets over scanf are twice the ratios of version 1.0.0.
  bench_tours("a grid of 1000x1000", {"tour", "1000", "--format", "grid"}, 7.5);
  bench_tours("a list of 1000x1000", {"tour", "1000"}, 5.4);
  const double many =
      bench_tours("100000 tours of 6x6", {"solve", "6", "--all", "--limit", "100000"}, 7);

  std::filesystem::remove(path);
  run({program("knight"), "solve", "6", "--all", "--limit", "10000"}, "/dev/null", path);
  const double few = median_seconds(3, {process({program("knight"), "show"}, path)})[0];
  report.at_most(15, many / few, "show, 10 times the tours: times as long", versus(many, few));

  write_random_numbers(path, 10'000'000);
  bench_reading(report, "refusing 10 MB of random numbers", path, 2, 9.5);
}

}  // namespace knight::detail::bench
