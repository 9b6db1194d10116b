#include "measure.hpp"

namespace knight::detail::bench {

void bench_memory(Report& report) {
  report.at_most(16, run({program("knight"), "tour", "10000"}),
                 "a tour of 10000x10000: peak memory, MiB", "");
  // All memory is taken before the first square, and grows with the sides.
  report.at_most(24,
                 run({"sh", "-c", R"("$0" tour 1000000 | dd bs=4096 count=25000 2>/dev/null)",
                      program("knight")}),
                 "a tour of 1000000x1000000: peak memory, MiB", "its first 100 MB");
  report.at_most(200, run({program("knight"), "solve", "500"}), "solving 500x500: peak memory, MiB",
                 "");
  report.at_most(342, run({program("knight"), "solve", "1000"}),
                 "solving 1000x1000: peak memory, MiB", "");
  report.at_most(344, run({program("knight"), "solve", "999", "1001"}),
                 "solving 999x1001: peak memory, MiB", "it has a hard test");
}

}  // namespace knight::detail::bench
