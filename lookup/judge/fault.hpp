// What can be wrong with judge input, and the words for it.
#pragma once

#include <stddef.h>

namespace knight::detail::judge {

using Number = unsigned long long;

/// A board as the input gives it. Both sides are at least 1, and may be huge.
struct Case {
  Number rows = 0;
  Number columns = 0;
};

enum class Field { count, rows, columns };

/// What is wrong, with all that a message about it needs.
struct Fault {
  enum Kind {
    none,
    surplus,  // Only a warning.
    forgotten_count,
    half_a_case,
    stray_number,
    too_few_cases,
    no_count,
    no_progress,
    unexpected_character,
    lone_sign,
    negative,
    zero_side,
    too_many_digits,
    board_refused,
  };

  Kind kind = none;
  Number line = 0;
  Field field = Field::count;  // The number that was due.
  int character = 0;           // What stood in its place.
  Number title_line = 0;       // The skipped line that most likely held the count, if any.
  Number count = 0;
  Number cases_read = 0;
  Case last_case{};

  [[nodiscard]] bool is_error() const { return kind != none && kind != surplus; }

  [[nodiscard]] bool may_come_from_the_count() const {
    return field == Field::count || kind == surplus || kind == forgotten_count ||
           kind == half_a_case || kind == stray_number || kind == too_few_cases;
  }
};

/// "line N: " and the cause of a fault.
class FaultText {
 public:
  explicit FaultText(const Fault& fault);

  [[nodiscard]] const char* c_str() const { return text_; }

 private:
  template <typename... Values>
  void add(const char* format, Values... values);
  void add(const char* words);
  static const char* name_of(Field field);
  void add_unexpected(int character, const char* field);
  void add_cause(const Fault& fault);

  char text_[256];  // The longest, with every number at 20 digits, has 220 bytes.
  size_t size_ = 0;
};

}  // namespace knight::detail::judge
