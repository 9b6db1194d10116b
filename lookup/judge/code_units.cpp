#include "judge/code_units.hpp"

#include <string.h>

namespace knight::detail::judge {

void CodeUnits::read_byte_order_mark() {
  if (byte_at(0) == 0xEF && byte_at(1) == 0xBB && byte_at(2) == 0xBF) {
    next_ = 3;
  } else if (byte_at(0) == 0xFE && byte_at(1) == 0xFF) {
    encoding_ = Encoding::utf16_big_endian;
    next_ = 2;
  } else if (byte_at(0) == 0xFF && byte_at(1) == 0xFE) {
    encoding_ = Encoding::utf16_little_endian;
    next_ = 2;
  }
}

int CodeUnits::utf16_unit_at(size_t ahead) {
  const int first = byte_at(2 * ahead);
  const int second = byte_at(2 * ahead + 1);
  if (second == end_of_text) {
    return first == end_of_text ? end_of_text : half_a_unit;
  }
  return encoding_ == Encoding::utf16_big_endian ? first << 8 | second : second << 8 | first;
}

/// Reads until so many are at hand. False if the text ends first.
bool CodeUnits::wait_for(size_t bytes) {
  memmove(buffer_, buffer_ + next_, end_ - next_);
  bytes_before_buffer_ += next_;
  end_ -= next_;
  next_ = 0;
  while (end_ < bytes && !source_has_ended_) {
    const size_t added = source_.read(buffer_ + end_, sizeof buffer_ - end_);
    end_ += added;
    source_has_ended_ = added == 0;
  }
  return end_ >= bytes;
}

}  // namespace knight::detail::judge
