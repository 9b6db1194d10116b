#include "tablegen/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>

#include "notation/notation.hpp"

namespace knight::detail {

int Table::max_side() const { return std::min(max_area, lettered_max_side); }

std::size_t Table::answer_size() const {
  std::size_t longest = no_tour_text.size();
  for (const SolvedBoard& solved : tours) {
    longest = std::max(longest, answer_text(solved.tour).size());
  }
  return longest + 1;
}

std::string Table::banner() const {
  const std::string command =
      max_area == judge_max_area
          ? "cmake --build BUILD --target update-generated, or knight-tablegen --out DIR"
          : fmt::format("knight-tablegen --max-area {} --out DIR", max_area);
  return fmt::format("{} to write it again, run\n   {} */\n", banner_opening, command);
}

}  // namespace knight::detail
