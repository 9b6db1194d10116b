// Only for speed: without it the program gives the same output, several times slower.
// A long input repeats a few short lines. Once the reader has found that a line is just one case,
// that line is known by its bytes, and answered without being read again.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include <knight/lookup.hpp>

#include "judge/judge_reader.hpp"
#include "program/output.hpp"

namespace knight::detail {

class Shortcut {
 public:
  /// To be called after each case that the reader has read, with its answer. It answers the known
  /// lines that follow, but leaves the last case to the reader.
  void answer_known_lines(const Answer& answer, judge::JudgeReader& reader, Output& output);

 private:
  struct Slot {
    uint64_t line;  // Its bytes, as one number.
    Answer answer;
  };

  /// How far the reader has come.
  struct Place {
    uint64_t bytes;
    uint64_t line;
    judge::Number cases_left;

    bool operator==(const Place&) const = default;
  };

  static constexpr unsigned slot_bits = 12;

  static Place place_of(const judge::JudgeReader& reader);
  Slot& slot_of(uint64_t line);
  void answer_lines_at_hand(judge::JudgeReader& reader, Output& output);
  void watch_next_line(const judge::JudgeReader& reader);

  Slot slots_[size_t{1} << slot_bits]{};
  // If the reader stands at that place after its next case, this line was that case and no more.
  uint64_t watched_line_ = 0;
  Place after_watched_line_{};
};

}  // namespace knight::detail
