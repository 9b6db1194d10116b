// What can be wrong with judge input, and the words for it.
#pragma once

#include <stdint.h>
#include <stdio.h>

#include "input/text_decoder.hpp"

namespace knight::input {

/// The number that the input owes next.
enum class Field { count, rows, columns };

enum class Fault {
  none,
  no_count,
  forgotten_count,
  half_a_case,
  stray_number,
  too_few_cases,
  unexpected_character,
  lone_sign,
  negative,
  zero_side,
  too_many_digits,
  board_refused,
};

/// How far the input has been read, which is all that a message about it needs.
struct Position {
  uint64_t line = 1;
  Field field = Field::count;
  char32_t character = 0;
  uint64_t count = 0;
  uint64_t cases_read = 0;
  uint64_t rows = 0;
  uint64_t columns = 0;
};

/// The cause of a fault, as the part of a message that follows "line N: ".
class FaultText {
 public:
  FaultText(Fault fault, const Position& at) {
    const char* const field = name(at.field);
    switch (fault) {
      case Fault::none:
        break;
      case Fault::no_count:
        set("%s", "the input has no count; give the number of cases, then 'p q' for each");
        break;
      case Fault::forgotten_count:
        set("%s",
            "the count looks forgotten; put the number of cases on a line before the first 'p q'");
        break;
      case Fault::half_a_case:
        set("case %llu has p = %llu but no q; a number is missing or stray",
            wide(at.cases_read + 1), wide(at.rows));
        break;
      case Fault::stray_number:
        set("%s",
            "the line ends on half a case; a number is stray, so the last answer may be wrong");
        break;
      case Fault::too_few_cases:
        set("the input ends after %llu of %llu cases; add the rest or correct the count",
            wide(at.cases_read), wide(at.count));
        break;
      case Fault::unexpected_character:
        describe_character(at.character, field);
        break;
      case Fault::lone_sign:
        set("a sign without digits where %s should be", field);
        break;
      case Fault::negative:
        set("%s is negative", field);
        break;
      case Fault::zero_side:
        set("%s is zero; a side is at least 1", field);
        break;
      case Fault::too_many_digits:
        set("%s is too large: it has more than 18 digits", field);
        break;
      case Fault::board_refused:
        set("board %llux%llu is out of range", wide(at.rows), wide(at.columns));
        break;
    }
  }

  [[nodiscard]] const char* c_str() const { return text_; }

 private:
  static unsigned long long wide(uint64_t number) { return number; }

  static const char* name(Field field) {
    if (field == Field::count) {
      return "the count";
    }
    return field == Field::rows ? "p (rows)" : "q (columns)";
  }

  template <typename... Values>
  void set(const char* format, Values... values) {
    snprintf(text_, sizeof text_, format, values...);
  }

  void describe_character(unsigned character, const char* field) {
    if (character == 0 || character >= broken_byte) {
      set("byte 0x%02X is not text; save the input as UTF-8, or as UTF-16 with a byte-order mark",
          character & 0xFF);
    } else if (character > ' ' && character <= '~') {
      set("unexpected '%c' in %s, which must be a whole number", character, field);
    } else {
      set("unexpected character U+%04X in %s, which must be a whole number", character, field);
    }
  }

  char text_[128] = {};
};

inline constexpr const char* surplus_warning =
    "warning: the data after the last case is ignored; is the count too small?";

}  // namespace knight::input
