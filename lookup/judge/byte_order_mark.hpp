// The one test for a byte-order mark. It works a byte at a time, so that a read may end anywhere.
#pragma once

#include <stdint.h>

namespace knight::detail::input {

/// Drops the mark. After one of UTF-16 it gives each code unit as UTF-8; all else passes unchanged.
class MarkFilter {
 public:
  /// Calls `emit(uint8_t)` for each byte that is now known.
  template <typename Emit>
  void push(char byte, const Emit& emit) {
    held_ = held_ << 8 | static_cast<uint8_t>(byte);
    ++held_bytes_;
    if (mark_ == unknown) {
      if (held_ == utf8 || held_ == utf16_big || held_ == utf16_little) {
        mark_ = held_;
        held_ = held_bytes_ = 0;
      } else if (held_ != 0xEF && held_ != 0xEFBB && held_ != 0xFE && held_ != 0xFF) {
        mark_ = utf8;
      }
    } else if (mark_ != utf8 && held_bytes_ == 2) {
      const uint32_t unit = mark_ == utf16_big ? held_ : (held_ & 0xFF) << 8 | held_ >> 8;
      held_bytes_ = unit < 0x800 ? 1U + (unit >= 0x80 ? 1U : 0U) : 3U;
      const uint32_t lead = held_bytes_ == 2 ? 0xC080 : 0xE08080;
      held_ =
          unit < 0x80 ? unit : lead | (unit & 0xF000) << 4 | (unit & 0xFC0) << 2 | (unit & 0x3F);
      release(emit);
    }
    if (mark_ == utf8) {
      release(emit);
    }
  }

  /// Takes the end of the text. The part of a mark or of a code unit comes out as a byte 0xFF.
  template <typename Emit>
  void finish(const Emit& emit) {
    if (held_bytes_ != 0) {
      emit(uint8_t{0xFF});
    }
  }

  [[nodiscard]] bool passes_bytes() const { return mark_ == utf8; }

 private:
  enum : uint32_t { unknown = 0, utf8 = 0xEFBBBF, utf16_big = 0xFEFF, utf16_little = 0xFFFE };

  template <typename Emit>
  void release(const Emit& emit) {
    while (held_bytes_ > 0) {
      emit(static_cast<uint8_t>(held_ >> 8 * --held_bytes_));
    }
    held_ = 0;
  }

  uint32_t mark_ = unknown;
  uint32_t held_ = 0;  // Bytes that wait for more, the newest lowest.
  uint32_t held_bytes_ = 0;
};

}  // namespace knight::detail::input
