#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "board/notation.hpp"
#include "measure.hpp"
#include "search/exact_dfs.hpp"
#include "search/plain_dfs.hpp"
#include "search/proof_writer.hpp"
#include "verify/checker.hpp"

namespace knight::bench {

void bench_solve(Report& report) {
  constexpr Board nine{9, 9};
  const std::vector<Board> boards = boards_up_to(676);
  std::optional<Tour> tour;
  std::vector<std::size_t> sizes(boards.size());
  const auto solve_all = [&] {
    for (const Board board : boards) {
      tour = exact::first_tour(board);
    }
  };
  const auto prove_all = [&] {
    std::ranges::transform(boards, sizes.begin(), [](Board board) {
      const std::string proof = write_proof(board);
      verify::check_proof(proof);
      return proof.size();
    });
  };
  const auto seconds =
      median_seconds(5, {[&] { tour = plain_dfs::first_tour(nine); },
                         [&] { tour = exact::first_tour(nine); }, solve_all, prove_all});
  report.at_least(500, seconds[0] / seconds[1], "9x9: speed-up over plain DFS",
                  versus(seconds[1], seconds[0]));
  report.at_most(3, seconds[2] / seconds[0], "676 boards: time over plain DFS of 9x9",
                 versus(seconds[2], seconds[0]));
  report.at_most(5, seconds[3] / seconds[2], "676 boards: proving and checking over solving",
                 versus(seconds[3], seconds[2]));

  const auto largest = std::ranges::max_element(sizes);
  const auto kib = [](std::size_t bytes) { return static_cast<double>(bytes) / 1024; };
  Report::note(kib(*largest), "largest proof, KiB",
               name(boards[static_cast<std::size_t>(largest - sizes.begin())]));
  Report::note(kib(std::reduce(sizes.begin(), sizes.end())), "all 676 proofs, KiB", "");
}

}  // namespace knight::bench
