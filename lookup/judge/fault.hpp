// What can be wrong with judge input, and the words for it.
#pragma once

#include <stdint.h>
#include <stdio.h>

namespace knight::detail::input {

/// The number that the input owes next.
enum class Field { count, rows, columns };

enum class Fault {
  none,
  surplus,  // Only a warning.
  forgotten_count,
  half_a_case,
  stray_number,
  too_few_cases,  // A wrong count can cause this one and those above it.
  no_count,
  no_progress,
  unexpected_byte,
  lone_sign,
  negative,
  zero_side,
  too_many_digits,
  board_refused,
};

using Number = unsigned long long;

/// How far the input has been read, which is all that a message about it needs.
struct Position {
  Fault fault = Fault::none;
  Field field = Field::count;
  uint8_t byte = 0;
  Number line = 1;
  Number title_line = 0;  // The skipped line that most likely held the count, if any.
  Number count = 0;
  Number cases_read = 0;
  Number rows = 0;
  Number columns = 0;

  [[nodiscard]] bool failed() const { return fault > Fault::surplus; }
};

/// "line N: " and the cause of the fault.
class FaultText {
 public:
  [[gnu::cold]] explicit FaultText(const Position& at) {
    add("line %llu: ", at.line);
    add_cause(at);
    if (at.title_line != 0 && (at.fault <= Fault::too_few_cases || at.field == Field::count)) {
      add(" (line %llu does not begin with a number, so it was skipped as a title)", at.title_line);
    }
  }

  [[nodiscard]] const char* c_str() const { return text_; }

 private:
  template <typename... Values>
  void add(const char* format, Values... values) {
    size_ +=
        static_cast<size_t>(snprintf(text_ + size_, sizeof text_ - size_, format, values..., 0));
  }

  [[gnu::cold]] void add_cause(const Position& at) {
    const char* const side = at.field == Field::rows ? "p (rows)" : "q (columns)";
    const char* const field = at.field == Field::count ? "the count" : side;
    switch (at.fault) {
      case Fault::none:
        return;
      case Fault::surplus:
        return add("warning: the data after the last case is ignored; is the count too small?");
      case Fault::forgotten_count:
        return add(
            "the count looks forgotten; put the number of cases on a line before the first 'p q'");
      case Fault::half_a_case:
        return add("case %llu has p = %llu but no q; a number is missing or stray",
                   at.cases_read + 1, at.rows);
      case Fault::stray_number:
        return add(
            "the line ends on half a case; a number is stray, so the last answer may be wrong");
      case Fault::too_few_cases:
        return add("the input ends after %llu of %llu cases; add the rest or correct the count",
                   at.cases_read, at.count);
      case Fault::no_count:
        return add("the input has no count; give the number of cases, then 'p q' for each");
      case Fault::no_progress:
        return add("1 MiB has passed without a complete number, so the input may be endless");
      case Fault::unexpected_byte:
        if (at.byte == 0) {
          return add(
              "byte 0x00 is not text; save the input as UTF-8, or as UTF-16 with a byte-order "
              "mark");
        }
        add(at.byte > ' ' && at.byte <= '~' ? "unexpected '%c'" : "unexpected byte 0x%02X",
            at.byte);
        return add(" in %s, which must be a whole number", field);
      case Fault::lone_sign:
        return add("a sign without digits where %s should be", field);
      case Fault::negative:
        return add("%s is negative", field);
      case Fault::zero_side:
        return add("%s is zero; a side is at least 1", field);
      case Fault::too_many_digits:
        return add("%s is too large: it has more than 18 digits", field);
      case Fault::board_refused:
        return add("board %llux%llu is out of range", at.rows, at.columns);
    }
  }

  char text_[256];  // The longest, with every number at 20 digits, has 220 bytes.
  size_t size_ = 0;
};

}  // namespace knight::detail::input
