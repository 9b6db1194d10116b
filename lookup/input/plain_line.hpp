// Reads a line of the form "p q\n", with one or two digits each, from one machine word.
// Whether a side has one digit or two is unpredictable, so nothing here branches on it.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

namespace knight::input {

/// `read_plain_line` looks at this many bytes, whatever the line's length.
inline constexpr ptrdiff_t plain_line_window = 8;

struct PlainLine {
  unsigned rows;
  unsigned columns;
  unsigned length;
  bool valid;  // False for any other kind of line, and for a side of 0.
};

struct PlainNumber {
  unsigned value;
  unsigned length;  // With the terminator.
  bool valid;
};

inline PlainNumber read_plain_number(uint64_t word, char terminator) {
  // Digits have bit 4 set; neither terminator has.
  const auto two_digits = static_cast<unsigned>(word >> 12) & 1U;
  const uint64_t padded = (word << 8 | '0') >> (8 * two_digits);
  // Good text now leaves the bytes: tens, ones, zero. Adding 6 carries a byte above 9 into bit 4.
  const auto bytes =
      static_cast<unsigned>(padded) ^ (0x3030U | static_cast<unsigned>(terminator) << 16);
  const bool well_formed = ((bytes | (bytes + 0x0606)) & 0xFFF0F0) == 0;
  const unsigned value = (bytes & 0xFF) * 10 + (bytes >> 8 & 0xFF);
  return {value, 2 + two_digits, well_formed && value != 0};
}

inline PlainLine read_plain_line(const char* text) {
  uint64_t word = 0;
  memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  const PlainNumber rows = read_plain_number(word, ' ');
  const PlainNumber columns = read_plain_number(word >> (8 * rows.length), '\n');
  return {rows.value, columns.value, rows.length + columns.length, rows.valid && columns.valid};
}

}  // namespace knight::input
