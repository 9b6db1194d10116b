#pragma once

#include <filesystem>
#include <string>

namespace knight::detail {

/// On Windows a path would not take a plain string to be UTF-8.
[[nodiscard]] inline std::filesystem::path utf8_path(const std::string& text) {
  return std::u8string(text.begin(), text.end());
}

}  // namespace knight::detail
