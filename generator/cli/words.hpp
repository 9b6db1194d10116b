// Counts and lists in a sentence.
#pragma once

#include <fmt/format.h>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace knight::detail {

/// "1 path", "2 paths". `count` is a number, or its digits. `many` is for an irregular plural.
template <typename Count>
[[nodiscard]] std::string counted(const Count& count, std::string_view one,
                                  std::string_view many = "") {
  const std::string digits = fmt::to_string(count);
  if (digits == "1") {
    return fmt::format("1 {}", one);
  }
  return many.empty() ? fmt::format("{} {}s", digits, one) : fmt::format("{} {}", digits, many);
}

/// "a", "a or b", "a, b or c".
[[nodiscard]] inline std::string listed(const std::vector<std::string>& items,
                                        std::string_view conjunction) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) {
      text += at + 1 < items.size() ? ", " : " " + std::string(conjunction) + " ";
    }
    text += items[at];
  }
  return text;
}

}  // namespace knight::detail
