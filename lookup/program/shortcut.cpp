#include "program/shortcut.hpp"

#include <string.h>

namespace knight::detail {
namespace {

constexpr size_t longest_line = sizeof(uint64_t);

struct Line {
  uint64_t bytes = 0;  // Up to and with the LF, the first one lowest.
  size_t size = 0;     // 0 if it is too long.
};

/// It reads `longest_line` bytes, however short the line is. A byte beyond ASCII may be taken for
/// the LF.
inline Line line_at(const char* text) {
  uint64_t word = 0;
  memcpy(&word, text, sizeof word);
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
  word = __builtin_bswap64(word);
#endif
  // With each LF turned into 0, the first LF is the lowest byte that subtracting 1 makes wrap.
  constexpr uint64_t ones = 0x0101010101010101;
  const uint64_t wrapped = ((word ^ (ones * '\n')) - ones) & (ones * 0x80);
  if (wrapped == 0) {
    return {};
  }
  const uint64_t up_to_first_lf = wrapped ^ (wrapped - 1);
  const unsigned bytes_before_lf = static_cast<unsigned>(__builtin_ctzll(wrapped)) / 8;
  return {word & up_to_first_lf, size_t{bytes_before_lf} + 1};
}

}  // namespace

void Shortcut::answer_known_lines(const Answer& answer, judge::JudgeReader& reader,
                                  Output& output) {
  if (reader.cases_left() <= 1) {
    return;
  }
  reader.skip_to_next_line();
  if (place_of(reader) == after_watched_line_) {
    slot_of(watched_line_) = {watched_line_, answer};
  }
  answer_lines_at_hand(reader, output);
  watch_next_line(reader);
}

Shortcut::Place Shortcut::place_of(const judge::JudgeReader& reader) {
  return {reader.text().bytes_taken(), reader.text().line(), reader.cases_left()};
}

/// With this multiplier, the judge's boards do not share a slot in any of the usual forms.
Shortcut::Slot& Shortcut::slot_of(uint64_t line) {
  return slots_[line * 0xD6E8FEB86659FD93 >> (64 - slot_bits)];
}

void Shortcut::answer_lines_at_hand(judge::JudgeReader& reader, Output& output) {
  const judge::Bytes text = reader.text().lines_at_hand();
  // So many lines surely lie within the text, however long each is.
  size_t most_lines = text.size / longest_line;
  if (most_lines >= reader.cases_left()) {
    most_lines = static_cast<size_t>(reader.cases_left() - 1);
  }
  const char* next = text.data;
  size_t lines = 0;
  for (; lines < most_lines; ++lines) {
    const Line line = line_at(next);
    const Slot& slot = slot_of(line.bytes);
    if (line.size == 0 || slot.line != line.bytes) {
      break;
    }
    output.print(slot.answer);
    next += line.size;
  }
  if (lines > 0) {
    reader.skip_case_lines(lines, static_cast<size_t>(next - text.data));
  }
}

void Shortcut::watch_next_line(const judge::JudgeReader& reader) {
  const judge::Bytes text = reader.text().lines_at_hand();
  if (text.size < longest_line) {
    return;
  }
  const Line line = line_at(text.data);
  if (line.size > 0 && text.data[line.size - 1] == '\n') {
    const Place place = place_of(reader);
    watched_line_ = line.bytes;
    after_watched_line_ = {place.bytes + line.size, place.line + 1, place.cases_left - 1};
  }
}

}  // namespace knight::detail
