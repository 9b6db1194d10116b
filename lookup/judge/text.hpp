// Judge input as characters and lines, whatever its encoding and its line ends.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "judge/code_units.hpp"

namespace knight::detail::judge {

/// Stands for the rest of a text that has gone on too long without progress.
inline constexpr int endless_text = -2;

/// The ASCII character that some keyboards and spreadsheets mean by `code_point`, or 0.
constexpr int ascii_twin(int code_point) {
  if (code_point >= 0xFF10 && code_point <= 0xFF19) {  // Full-width digits.
    return '0' + (code_point - 0xFF10);
  }
  switch (code_point) {
    case 0x00A0:  // No-break space.
    case 0x3000:  // Ideographic space.
      return ' ';
    case 0x00D7:  // Multiplication sign.
      return 'x';
    case 0xFF0C:  // Full-width comma.
      return ',';
    default:
      return 0;
  }
}

class Text {
 public:
  explicit Text(Source& source) : units_(source) {}

  /// The next character, `end_of_text` or `endless_text`. One beyond ASCII comes as its twin, or
  /// else as its code units.
  int current();

  /// Takes the character that `current` gave. It does not wait for the one after.
  void advance();

  [[nodiscard]] uint64_t line() const { return line_; }

  /// The text may go on for 1 MiB after the current character before it counts as endless.
  void note_progress() { gives_up_after_ = end_of(current_) + most_bytes_without_progress; }

  /// If the text is in UTF-8 and an LF has just been taken: the bytes that have come after it.
  [[nodiscard]] Bytes lines_at_hand() const;

  /// Takes whole lines of those, as progress.
  void skip_lines(uint64_t lines, size_t bytes);

  [[nodiscard]] uint64_t bytes_taken() const { return units_.bytes_taken(); }

 private:
  struct Character {
    int value = 0;
    size_t units = 0;  // None if it is yet to be read.
  };

  static constexpr int ctrl_z = 0x1A;
  static constexpr uint64_t most_bytes_without_progress = 1 << 20;

  [[nodiscard]] uint64_t end_of(Character character) const {
    return units_.bytes_taken() + units_.size_of(character.units);
  }

  Character decode();
  Character decode_utf8();

  CodeUnits units_;
  Character current_;
  int previous_ = 0;
  uint64_t line_ = 1;
  uint64_t gives_up_after_ = most_bytes_without_progress;  // A number of bytes from the start.
};

}  // namespace knight::detail::judge
