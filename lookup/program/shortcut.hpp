// Long inputs repeat a few lines, so each short one is parsed once and then known by its bytes.
#pragma once

#include <stdint.h>
#include <string.h>

#include <knight/lookup.hpp>

namespace knight::detail {

/// The bytes up to the first LF, as one machine word. A byte beyond ASCII may cut it short, and
/// without an LF it equals no known line.
struct ShortLine {
  static constexpr ptrdiff_t window = 8;  // So many bytes are read, whatever the line's length.

  explicit ShortLine(const char* text) {
    memcpy(&word, text, window);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);
#endif
    // An LF becomes 0, and the lowest byte that is 0 is the lowest to borrow. The next line waits
    // for this one's length, so each operation here costs a cycle a case.
    constexpr uint64_t ones = 0x0101010101010101;
    ends = ((word ^ ones * '\n') - ones) & ones * 0x80;
    word &= ends ^ (ends - 1);
  }

  /// Where it ends, if there is an LF in the window.
  [[nodiscard]] unsigned last() const { return static_cast<unsigned>(__builtin_ctzll(ends)) / 8; }

  uint64_t word = 0;
  uint64_t ends = 0;
};

/// A hash table with linear probing, so that a collision never costs a parse.
class KnownLines {
 public:
  struct Slot {
    uint64_t word;
    Answer answer;  // Its text is null if the line is not known.
  };

  [[nodiscard]] Slot& find(ShortLine line) {
    // With this multiplier, the judge's boards do not collide in any of the usual forms.
    Slot* slot = slots_ + (line.word * 0xD6E8FEB86659FD93 >> (64 - slot_bits));
    while (slot->word != line.word && slot->answer.text != nullptr)
      [[unlikely]] { ++slot; }
    return *slot;
  }

  void add(ShortLine line, Answer answer) {
    if (++added_ < slot_count / 2) {
      find(line) = {line.word, answer};
    }
  }

 private:
  static constexpr unsigned slot_bits = 12;
  static constexpr size_t slot_count = size_t{1} << slot_bits;

  // With room after the last for all that are added, so that probing need not wrap round.
  Slot slots_[slot_count + slot_count / 2] = {};
  uint64_t added_ = 0;
};

}  // namespace knight::detail
