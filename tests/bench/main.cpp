// knight-bench STATIC_LOOKUP [PART]: run it through cmake/bootstrap.sh bench. Exits 1 on a miss.
#include <exception>
#include <map>
#include <string>

#include "cli/error.hpp"
#include "measure.hpp"

int main(int argc, char** argv) {
  using namespace knight;
  using namespace knight::detail;
  try {
    bench::Report figures;
    std::map<std::string, bench::Job> parts{
        {"memory", [&] { bench::bench_memory(figures); }},
        {"tour", [&] { bench::bench_tour(figures); }},
        {"show", [&] { bench::bench_show(figures); }},
        {"solve", [&] { bench::bench_solve(figures); }},
        {"large", [&] { bench::bench_large(figures); }},
        {"lookup", [&] { bench::bench_lookup(figures, argv[1]); }},
        {"count", [&] { bench::bench_count(figures); }},
        {"shapes", [&] { bench::bench_shapes(figures); }},
        {"strips", [&] { bench::bench_strips(figures); }},
        {"lanes", [&] { bench::bench_lanes(figures); }},
        {"starts", bench::bench_starts}};
    parts["all"] = [&parts] {
      for (const char* const part : {"memory", "tour", "show", "solve", "large", "lookup"}) {
        parts.at(part)();
      }
    };
    const auto part = parts.find(argc == 3 ? argv[2] : "all");
    if (argc < 2 || argc > 3 || part == parts.end()) {
      throw Error(
          "usage: cmake/bootstrap.sh bench "
          "[lookup|solve|large|tour|show|memory|count|shapes|strips|lanes|starts]");
    }
    part->second();
    return figures.missed() ? exit_no : exit_done;
  } catch (const std::exception& error) {
    report("knight-bench", error.what());
    return exit_error;
  }
}
