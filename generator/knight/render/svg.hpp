#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "board/puzzle.hpp"

namespace knight {

/// Where a path goes wrong.
struct Flaw {
  Square at;
  bool is_step = false;           // The path would go on to there, and may not.
  std::string_view label;         // Our own words, of up to 14 letters: they are not escaped.
  std::size_t first_number = 1;   // So that the picture counts as the message about it does.
  std::optional<Square> works{};  // The square to take instead of `at`, or else after it.
  std::optional<Square> fork{};   // From where, unless `works` is another start.
};

/// A picture of `tour` on a chequered board, with row 1 at the top. No side is over 32,767 pixels.
[[nodiscard]] std::string svg(const Puzzle& puzzle, const Tour& tour,
                              const std::optional<Flaw>& flaw, bool animated = false);

}  // namespace knight
