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

inline PlainLine read_plain_line(const char* text) {
  uint64_t word = 0;
  memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  // Digits have bit 4 set; space and newline have not. The newline is byte 3, 4 or 5.
  const auto newline =
      static_cast<unsigned>(__builtin_ctzll((~word & 0x1010000000) | 0x100000000000)) / 8;
  const uint64_t tail = word >> (8 * newline - 16);
  const auto wide_p = static_cast<unsigned>(word >> 12) & 1U;
  const auto wide_q = static_cast<unsigned>(tail >> 4) & 1U;

  // Bring both sides to two digits: p by a shift, q by turning the space before it into '0'.
  const uint64_t p_text = ((word << 8 | '0') >> (8 * wide_p)) & 0xFFFFFF;
  const uint64_t q_text = tail | 0x10;
  // A good line now leaves tens, ones and a zero byte in each half. Adding 6 shows a byte above 9.
  const uint64_t digits = (q_text << 32 | p_text) ^ 0x000A3030'00203030;
  const bool well_formed = ((digits | (digits + 0x00000606'00000606)) & 0x00FFF0F0'00FFF0F0) == 0 &&
                           newline == 3 + wide_p + wide_q;

  const uint64_t sums = digits * (10 * 256 + 1);
  const auto rows = static_cast<unsigned>(sums >> 8) & 0xFF;
  const auto columns = static_cast<unsigned>(sums >> 40) & 0xFF;
  return {rows, columns, newline + 1, well_formed && rows != 0 && columns != 0};
}

}  // namespace knight::input
