#include "check_answers/random_cases.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <random>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "notation/notation.hpp"

namespace knight::detail::check_answers {

void print_random_cases(std::uint64_t count, std::uint64_t seed) {
  std::vector<std::string> with_tour;
  std::vector<std::string> without_tour;
  for (const Board board : boards_up_to(judge_max_area)) {
    if (has_tour({board})) {
      with_tour.push_back(case_line(board));
    } else {
      without_tour.push_back(case_line(board));
    }
  }
  // The standard fixes this engine's output, but not that of its distributions.
  std::mt19937_64 random(seed);
  print(fmt::format("{}\n", count));
  for (std::uint64_t done = 0; done < count; ++done) {
    const std::vector<std::string>& pool = random() % 2 == 0 ? with_tour : without_tour;
    print(pool[static_cast<std::size_t>(random() % pool.size())]);
  }
}

}  // namespace knight::detail::check_answers
