#include "check_program/run/sanitizer_watch.hpp"

#include <algorithm>
#include <cstddef>

#include "cli/error.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

/// UBSan's words follow a place, such as "a.c:3:5" or "<unknown>". A program's own do not.
std::size_t find_undefined_behaviour(std::string_view text) {
  constexpr std::string_view words = ": runtime error: ";
  std::size_t at = text.find(words, 1);
  while (at < text.size() && !is_digit(text[at - 1]) && text[at - 1] != '>') {
    at = text.find(words, at + 1);
  }
  return at;
}

}  // namespace

void SanitizerWatch::add(std::string_view bytes) {
  if (report_) {
    return;
  }
  recent_ += bytes;
  // The others give their name: "ERROR: AddressSanitizer: heap-use-after-free".
  const std::size_t found = std::min(recent_.find("Sanitizer:"), find_undefined_behaviour(recent_));
  if (found != std::string::npos) {
    const std::size_t begin = recent_.rfind('\n', found) + 1;
    report_ = printable(recent_.substr(begin, recent_.find_first_of("\r\n", found) - begin));
  }
  constexpr std::size_t kept = 200;
  recent_.erase(0, std::max(recent_.size(), kept) - kept);
}

}  // namespace knight::detail
