// knight-bench STATIC_LOOKUP [PART]: run it through cmake/bootstrap.sh bench. Exits 1 on a miss.
#include "measure.hpp"
#include "support/error.hpp"

int main(int argc, char** argv) {
  using namespace knight;
  try {
    const std::string part = argc == 3 ? argv[2] : "all";
    if (argc < 2 || argc > 3 ||
        (part != "all" && part != "lookup" && part != "solve" && part != "tour" &&
         part != "starts")) {
      throw Error("usage: cmake/bootstrap.sh bench [lookup|solve|tour|starts]");
    }
    bench::Report figures;
    if (part == "all" || part == "tour") {
      bench::bench_tour(figures);
    }
    if (part == "all" || part == "solve") {
      bench::bench_solve(figures);
    }
    if (part == "all" || part == "lookup") {
      bench::bench_lookup(figures, argv[1]);
    }
    if (part == "starts") {
      bench::bench_starts();
    }
    return figures.missed() ? exit_no : exit_done;
  } catch (const std::exception& error) {
    report("knight-bench", error.what());
    return exit_error;
  }
}
