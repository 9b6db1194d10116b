// A table as people type or export it: lines of `p q answer`.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

#include "board/board.hpp"

namespace knight::detail {

struct ListedAnswer {
  std::size_t line = 0;
  Board board;
  std::string answer;  // In the judge's spelling, if it is one.
};

/// Throws Error at a line that cannot be read, and if there is no entry.
[[nodiscard]] std::vector<ListedAnswer> read_listed_table(const std::string& path);

}  // namespace knight::detail
