#include "judge/fault.hpp"

#include <stdio.h>

namespace knight::detail::judge {

template <typename... Values>
void FaultText::add(const char* format, Values... values) {
  size_ += static_cast<size_t>(snprintf(text_ + size_, sizeof text_ - size_, format, values...));
}

void FaultText::add(const char* words) { add("%s", words); }

FaultText::FaultText(const Fault& fault) {
  add("line %llu: ", fault.line);
  add_cause(fault);
  if (fault.title_line != 0 && fault.may_come_from_the_count()) {
    add(" (line %llu does not begin with a number, so it was skipped as a title)",
        fault.title_line);
  }
}

const char* FaultText::name_of(Field field) {
  if (field == Field::count) {
    return "the count";
  }
  return field == Field::rows ? "p (rows)" : "q (columns)";
}

void FaultText::add_unexpected(int character, const char* field) {
  if (character == 0) {
    add("byte 0x00 is not text; save the input as UTF-8, or as UTF-16 with a byte-order mark");
    return;
  }
  if (character > ' ' && character <= '~') {
    add("unexpected '%c'", character);
  } else if (character <= 0xFF) {
    add("unexpected byte 0x%02X", character);
  } else {
    add("unexpected character U+%04X", character);
  }
  add(" in %s, which must be a whole number", field);
}

void FaultText::add_cause(const Fault& fault) {
  const char* const field = name_of(fault.field);
  switch (fault.kind) {
    case Fault::none:
      return;
    case Fault::surplus:
      return add("warning: the data after the last case is ignored; is the count too small?");
    case Fault::forgotten_count:
      return add(
          "the count looks forgotten; put the number of cases on a line before the first 'p q'");
    case Fault::half_a_case:
      return add("case %llu has p = %llu but no q; a number is missing or stray",
                 fault.cases_read + 1, fault.last_case.rows);
    case Fault::stray_number:
      return add(
          "the line ends on half a case; a number is stray, so the last answer may be wrong");
    case Fault::too_few_cases:
      return add("the input ends after %llu of %llu cases; add the rest or correct the count",
                 fault.cases_read, fault.count);
    case Fault::no_count:
      return add("the input has no count; give the number of cases, then 'p q' for each");
    case Fault::no_progress:
      return add("1 MiB has passed without a complete number, so the input may be endless");
    case Fault::unexpected_character:
      return add_unexpected(fault.character, field);
    case Fault::lone_sign:
      return add("a sign without digits where %s should be", field);
    case Fault::negative:
      return add("%s is negative", field);
    case Fault::zero_side:
      return add("%s is zero; a side is at least 1", field);
    case Fault::too_many_digits:
      return add("%s is too large: it has more than 18 digits", field);
    case Fault::board_refused:
      return add("board %llux%llu is out of range", fault.last_case.rows, fault.last_case.columns);
  }
}

}  // namespace knight::detail::judge
