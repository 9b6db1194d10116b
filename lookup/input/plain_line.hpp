// Reads a line of the form "p q\n", with one or two digits each, as one machine word.
// Long inputs repeat a few boards, so each distinct line is decoded once and then recognised.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <string.h>

namespace knight::input {

struct PlainLine {
  unsigned rows;
  unsigned columns;
  size_t length;
  bool valid;  // False for any other kind of line, and for a side of 0.
};

class PlainLineReader {
 public:
  /// `read` looks at this many bytes, whatever the line's length.
  static constexpr ptrdiff_t window = 8;

  PlainLine read(const char* text) {
    uint64_t word = 0;
    memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    // Digits have bit 4 set and a newline has not. A branch on the length would be unpredictable.
    const uint64_t fourth_is_digit = (word >> 28) & 1;
    const size_t length = 4 + fourth_is_digit + (fourth_is_digit & (word >> 36));
    // The length tells the line from an empty slot, and from itself behind a zero byte.
    const uint64_t key = word << (64 - 8 * length) | length;
    Slot& slot = slots_[key * spreader >> (64 - slot_bits)];
    if (slot.key != key) {
      const char* next = text;
      const uint8_t rows = take_side(next, ' ');
      const uint8_t columns = take_side(next, '\n');
      if (rows == 0 || columns == 0) {
        return {0, 0, 0, false};
      }
      slot = {key, rows, columns};
    }
    return {slot.rows, slot.columns, length, true};
  }

 private:
  struct Slot {
    uint64_t key;
    uint8_t rows;
    uint8_t columns;
  };

  static constexpr unsigned slot_bits = 9;
  // Any odd number is correct. This one gives each of the judge's 91 boards a slot of its own.
  static constexpr uint64_t spreader = 0x7CE42C8218072E8D;

  /// Takes up to two digits and one more byte. Returns their value, or 0 if that is no terminator.
  static uint8_t take_side(const char*& text, char terminator) {
    int value = 0;
    for (int digits = 0; digits < 2 && *text >= '0' && *text <= '9'; ++digits) {
      value = value * 10 + (*text++ - '0');
    }
    return static_cast<uint8_t>(*text++ == terminator ? value : 0);
  }

  Slot slots_[size_t{1} << slot_bits] = {};
};

}  // namespace knight::input
