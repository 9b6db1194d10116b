// The code units of a text: bytes or, after a byte-order mark of UTF-16, pairs of bytes.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

namespace knight::detail::judge {

inline constexpr int end_of_text = -1;

struct Bytes {
  const char* data = nullptr;
  size_t size = 0;
};

/// A Source has `size_t read(char* buffer, size_t capacity)`, which waits until it can give some
/// bytes, and gives none at the end. It is asked only for a byte that is needed.
template <typename Source>
class CodeUnits {
 public:
  explicit CodeUnits(Source& source) : source_(source) { read_byte_order_mark(); }

  /// The unit that lies `ahead` of the next one, or `end_of_text`.
  int peek(size_t ahead = 0) {
    if (!is_utf16()) {
      return byte_at(ahead);
    }
    const int first = byte_at(2 * ahead);
    const int second = byte_at(2 * ahead + 1);
    if (second == end_of_text) {
      return first == end_of_text ? end_of_text : half_a_unit;
    }
    return encoding_ == Encoding::utf16_big_endian ? first << 8 | second : second << 8 | first;
  }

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

  void read_byte_order_mark() {
    if (byte_at(0) == 0xEF && byte_at(1) == 0xBB && byte_at(2) == 0xBF) {
      skip(3);
    } else if (byte_at(0) == 0xFE && byte_at(1) == 0xFF) {
      encoding_ = Encoding::utf16_big_endian;
      skip(1);
    } else if (byte_at(0) == 0xFF && byte_at(1) == 0xFE) {
      encoding_ = Encoding::utf16_little_endian;
      skip(1);
    }
  }

  int byte_at(size_t ahead) {
    while (next_ + ahead >= end_) {
      if (source_has_ended_) {
        return end_of_text;
      }
      refill();
    }
    return static_cast<unsigned char>(buffer_[next_ + ahead]);
  }

  void refill() {
    const size_t kept = end_ - next_;
    memmove(buffer_, buffer_ + next_, kept);
    const size_t added = source_.read(buffer_ + kept, sizeof buffer_ - kept);
    bytes_before_buffer_ += next_;
    next_ = 0;
    end_ = kept + added;
    source_has_ended_ = added == 0;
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
