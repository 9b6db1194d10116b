// A list in a sentence.
#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace knight::detail {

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
