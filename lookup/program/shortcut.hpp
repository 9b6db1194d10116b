// Only for speed: without it the program gives the same output, several times slower.
// A long input repeats a few short lines. Once the reader has found that a line is just one case,
// that line is known by its bytes, and answered without being read again.
#pragma once

#include <stdint.h>
#include <string.h>

#include <knight/lookup.hpp>

#include "judge/judge_reader.hpp"
#include "program/output.hpp"

namespace knight::detail {

class Shortcut {
 public:
  /// To be called after each case that the reader has read, with its answer. It answers the known
  /// lines that follow, but leaves the last case to the reader.
  template <typename Reader>
  void answer_known_lines(const Answer& answer, Reader& reader, Output& output) {
    if (reader.cases_left() <= 1) {
      return;
    }
    reader.skip_to_next_line();
    if (place_of(reader) == after_unknown_line_) {
      slot_of(unknown_line_) = {unknown_line_.bytes, answer};
    }

    const judge::Bytes at_hand = reader.text().lines_at_hand();
    const judge::Number most_lines = reader.cases_left() - 1;
    judge::Number lines = 0;
    size_t taken = 0;
    for (; lines < most_lines && taken + Line::longest <= at_hand.size; ++lines) {
      const Line line = line_at(at_hand.data + taken);
      const Slot& slot = slot_of(line);
      if (slot.bytes != line.bytes || slot.answer.text == nullptr) {
        const Place start = place_of(reader);
        unknown_line_ = line;
        after_unknown_line_ = {start.bytes + taken + line.size, start.line + lines + 1,
                               start.cases_left - lines - 1};
        break;
      }
      output.print(slot.answer);
      taken += line.size;
    }
    if (lines > 0) {
      reader.skip_case_lines(lines, taken);
    }
  }

 private:
  /// The bytes up to and with an LF, as one number. A longer line has the size 0.
  struct Line {
    static constexpr size_t longest = sizeof(uint64_t);

    uint64_t bytes;
    size_t size;
  };

  struct Slot {
    uint64_t bytes;
    Answer answer;  // Its text is null while the slot is empty.
  };

  struct Place {
    uint64_t bytes;
    uint64_t line;
    judge::Number cases_left;

    bool operator==(const Place&) const = default;
  };

  static constexpr unsigned slot_bits = 12;

  template <typename Reader>
  static Place place_of(const Reader& reader) {
    return {reader.text().bytes_taken(), reader.text().line(), reader.cases_left()};
  }

  static Line line_at(const char* text) {
    uint64_t word = 0;
    memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    word = __builtin_bswap64(word);  // The first byte is to be the lowest.
#endif
    // With each LF turned into 0, the first LF is the lowest byte that subtracting 1 makes wrap.
    constexpr uint64_t ones = 0x0101010101010101;
    const uint64_t zeroed = word ^ (ones * '\n');
    const uint64_t wrapped = (zeroed - ones) & ~zeroed & (ones * 0x80);
    if (wrapped == 0) {
      return {word, 0};
    }
    const uint64_t up_to_first_lf = wrapped ^ (wrapped - 1);
    return {word & up_to_first_lf, static_cast<size_t>(__builtin_ctzll(wrapped)) / 8 + 1};
  }

  /// With this multiplier, the judge's boards do not share a slot in any of the usual forms.
  Slot& slot_of(Line line) { return slots_[line.bytes * 0xD6E8FEB86659FD93 >> (64 - slot_bits)]; }

  // If the reader stands at that place after its next case, this line was that case and no more.
  Line unknown_line_{};
  Place after_unknown_line_{};
  Slot slots_[size_t{1} << slot_bits]{};
};

}  // namespace knight::detail
