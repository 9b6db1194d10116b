// Makes untrusted text safe to show in a one-line message.
#pragma once

#include <stddef.h>
#include <stdio.h>
#include <string.h>

namespace knight::input {

/// A copy of at most `Limit` bytes of some text, with control characters and broken UTF-8 escaped.
template <size_t Limit>
class Printable {
 public:
  Printable(const char* text, size_t size) {
    char* out = shown_;
    size_t at = 0;
    while (at < size && at < Limit) {
      const size_t length = visible_length(text + at, size - at);
      if (length == 0) {
        out += snprintf(out, sizeof "\\xFF", "\\x%02X", static_cast<unsigned char>(text[at++]));
      } else {
        memcpy(out, text + at, length);
        out += length;
        at += length;
      }
    }
    snprintf(out, sizeof "...", "%s", at < size ? "..." : "");
  }

  [[nodiscard]] const char* c_str() const { return shown_; }

 private:
  /// The length of the visible character that begins `text`, or 0 if there is none.
  static size_t visible_length(const char* text, size_t size) {
    const auto byte = [text](size_t at) { return static_cast<unsigned char>(text[at]); };
    if (byte(0) < 0xC2 || byte(0) > 0xF4) {
      return byte(0) >= ' ' && byte(0) <= '~' ? 1 : 0;
    }
    const size_t length = 2U + (byte(0) >= 0xE0 ? 1U : 0U) + (byte(0) >= 0xF0 ? 1U : 0U);
    for (size_t at = 1; at < length; ++at) {
      if (at >= size || (byte(at) & 0xC0) != 0x80) {
        return 0;
      }
    }
    const bool c1_control = byte(0) == 0xC2 && byte(1) < 0xA0;
    return c1_control ? 0 : length;
  }

  char shown_[4 * Limit + sizeof "..."];
};

using PrintablePath = Printable<200>;

}  // namespace knight::input
