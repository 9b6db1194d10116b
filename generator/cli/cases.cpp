#include <fmt/format.h>

#include <random>

#include "cli/commands.hpp"
#include "support/arguments.hpp"
#include "support/error.hpp"
#include "support/output.hpp"
#include "tour/existence.hpp"

namespace knight::cli {
namespace {

constexpr std::uint64_t max_count = 1'000'000'000;

std::string case_line(Board board) { return fmt::format("{} {}\n", board.rows, board.columns); }

void add_random_cases(BufferedOutput& out, std::uint64_t count, std::uint64_t seed) {
  std::array<std::vector<std::string>, 2> pools;  // With a tour, and without.
  for (const Board board : boards_up_to(judge_max_area)) {
    pools.at(why_no_tour(board) ? 1 : 0).push_back(case_line(board));
  }
  // The standard fixes this engine's output, but not that of its distributions.
  std::mt19937_64 random(seed);
  out.add(fmt::format("{}\n", count));
  for (std::uint64_t i = 0; i < count; ++i) {
    const std::vector<std::string>& pool = pools.at(random() % 2);
    out.add(pool[random() % pool.size()]);
  }
}

}  // namespace

int cases(const CasesArguments& arguments) {
  BufferedOutput out;
  if (arguments.all) {
    const std::vector<Board> boards = boards_up_to(judge_max_area);
    out.add(fmt::format("{}\n", boards.size()));
    for (const Board board : boards) {
      out.add(case_line(board));
    }
  } else if (arguments.count) {
    const std::uint64_t count = parse_number("--count", *arguments.count, 0, max_count);
    add_random_cases(out, count, parse_number("--seed", arguments.seed, 0, UINT64_MAX));
  } else {
    throw Error("give --all or --count N; see --help");
  }
  out.flush();
  return exit_done;
}

}  // namespace knight::cli
