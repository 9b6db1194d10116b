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
      const auto byte = static_cast<unsigned char>(text[taken]);
      // After 0xC2, UTF-8 has a second range of controls.
      const bool is_c1 = taken > 0 && text[taken - 1] == '\xC2' && byte >= 0x80 && byte <= 0x9F;
      if (byte < ' ' || byte == 0x7F || is_c1) {
        end += snprintf(end, sizeof "\\x00", "\\x%02X", byte);
      } else {
        *end++ = text[taken];
      }
    }
    snprintf(end, sizeof "...", "%s", text[taken] == '\0' ? "" : "...");
  }

  [[nodiscard]] const char* c_str() const { return shown_; }

 private:
  static constexpr size_t most_bytes = 200;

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
