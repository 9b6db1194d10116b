// What knight-lookup says on stderr.
#pragma once

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <knight/lookup.hpp>

#include "judge/fault.hpp"

namespace knight::detail {

inline constexpr int exit_done = 0;
inline constexpr int exit_error = 2;

/// A user's text for a message: cut short, and with its control bytes escaped.
class Printable {
 public:
  explicit Printable(const char* text) {
    char* end = shown_;
    size_t taken = 0;
    for (; text[taken] != '\0' && taken < most_bytes; ++taken) {
      if (is_control(text, taken)) {
        end += snprintf(end, sizeof "\\x00", "\\x%02X", static_cast<unsigned char>(text[taken]));
      } else {
        *end++ = text[taken];
      }
    }
    snprintf(end, sizeof "...", "%s", text[taken] == '\0' ? "" : "...");
  }

  [[nodiscard]] const char* c_str() const { return shown_; }

 private:
  static constexpr size_t most_bytes = 200;

  /// UTF-8 has a second range of controls, of two bytes each.
  static bool begins_wide_control(const char* text) {
    return text[0] == '\xC2' && (static_cast<unsigned char>(text[1]) & 0xE0) == 0x80;
  }

  static bool is_control(const char* text, size_t at) {
    const auto byte = static_cast<unsigned char>(text[at]);
    return byte < ' ' || byte == 0x7F || begins_wide_control(text + at) ||
           (at > 0 && begins_wide_control(text + at - 1));
  }

  char shown_[4 * most_bytes + sizeof "..."];
};

[[noreturn]] inline void fail_usage(const char* complaint, const char* argument) {
  fprintf(stderr, "knight-lookup: %s '%s'; see --help\n", complaint, Printable(argument).c_str());
  exit(exit_error);
}

/// Gives the reason that is in errno.
[[noreturn]] inline void fail_io(const char* file_name, const char* action) {
  const char* const reason = strerror(errno);
  fprintf(stderr, "knight-lookup: %s: cannot %s: %s\n", Printable(file_name).c_str(), action,
          reason);
  exit(exit_error);
}

inline void report(const char* file_name, const judge::Fault& fault) {
  fprintf(stderr, "knight-lookup: %s: %s", Printable(file_name).c_str(),
          judge::FaultText(fault).c_str());
  if (fault.kind == judge::Fault::board_refused) {
    fprintf(stderr, ": the table ends at %d squares", max_area);
    if (fault.last_case.rows <= 26 && fault.last_case.columns <= 26) {
      fputs("; use 'knight solve --input FILE'", stderr);
    } else {
      fputs(" and sides of 26; 'knight solve' takes 1000000 squares, 'knight tour' far more",
            stderr);
    }
  }
  fputs("\n", stderr);
}

}  // namespace knight::detail
