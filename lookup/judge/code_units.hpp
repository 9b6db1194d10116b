// The code units of a text: bytes or, after a byte-order mark of UTF-16, pairs of bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "judge/source.hpp"

namespace knight::detail::judge {

inline constexpr int end_of_text = -1;

struct Bytes {
  const char* data = nullptr;
  size_t size = 0;
};

class CodeUnits {
 public:
  explicit CodeUnits(Source& source) : source_(source) { read_byte_order_mark(); }

  /// The unit that lies `ahead` of the next one, or `end_of_text`.
  int peek(size_t ahead = 0) { return is_utf16() ? utf16_unit_at(ahead) : byte_at(ahead); }

  /// Takes units that have been seen.
  void skip(size_t units) {
    next_ += size_of(units);
    if (next_ > end_) {  // The last one was only half there.
      next_ = end_;
    }
  }

  [[nodiscard]] bool is_utf16() const { return encoding_ != Encoding::utf8; }
  [[nodiscard]] size_t size_of(size_t units) const { return is_utf16() ? 2 * units : units; }
  [[nodiscard]] uint64_t bytes_taken() const { return bytes_before_buffer_ + next_; }
  /// What has been read from the source, and not yet taken.
  [[nodiscard]] Bytes at_hand() const { return {buffer_ + next_, end_ - next_}; }

 private:
  enum class Encoding { utf8, utf16_big_endian, utf16_little_endian };

  static constexpr int half_a_unit = 0xFFFD;  // Unicode's replacement character.

  void read_byte_order_mark();
  int utf16_unit_at(size_t ahead);
  bool wait_for(size_t bytes);

  int byte_at(size_t ahead) {
    const bool is_there = next_ + ahead < end_ || wait_for(ahead + 1);
    return is_there ? static_cast<unsigned char>(buffer_[next_ + ahead]) : end_of_text;
  }

  Source& source_;
  Encoding encoding_ = Encoding::utf8;
  bool source_has_ended_ = false;
  uint64_t bytes_before_buffer_ = 0;
  size_t next_ = 0;
  size_t end_ = 0;
  char buffer_[64 * 1024];  // Not cleared: a short run then touches few of its pages.
};

}  // namespace knight::detail::judge
