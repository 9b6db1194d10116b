// The grammar of judge input (docs/judge-input.md). The caller asks for the count, for each case
// and for the rest, in that order. After a fault there are no more cases, and `fault` says why.
// It knows nothing of the table: the caller decides which boards it takes.
#pragma once

#include "judge/fault.hpp"
#include "judge/text.hpp"

namespace knight::detail::judge {

constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_sign(int c) { return c == '+' || c == '-'; }
constexpr bool is_times(int c) { return c == 'x' || c == 'X' || c == '*'; }
constexpr bool is_line_end(int c) { return c == '\n' || c == '\r'; }
constexpr bool is_separator(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == ';' || c == '"' || is_times(c);
}

/// Beside `read`, its Source has `stop_waiting()`, after which it gives only what has arrived.
template <typename Source>
class JudgeReader {
 public:
  explicit JudgeReader(Source& source) : source_(source), text_(source) {}

  void read_count() {
    if (skip_titles() && read_digits(count_)) {
      count_line_ = text_.line();
      field_ = Field::rows;
    }
  }

  [[nodiscard]] Number cases_left() const { return has_fault() ? 0 : count_ - cases_read_; }

  /// False if there is no case left, or at a fault.
  bool read_case(Case& board) {
    if (cases_left() == 0 || !read_rows() || !read_columns()) {
      return false;
    }
    ++cases_read_;
    board = case_;
    return true;
  }

  /// Makes a fault of the case that was just read.
  void refuse_case() { fail(Fault::board_refused); }

  /// Looks for data after the last case. It waits for the end of that line, but not for later ones.
  void read_rest() {
    if (!has_fault()) {
      read_rest_of_last_line();
    }
    if (!has_fault()) {
      source_.stop_waiting();
      skip_separators();
      if (text_.current() != end_of_text && text_.current() != endless_text) {
        fail(Fault::surplus);
      }
    }
  }

  [[nodiscard]] Number count() const { return count_; }
  [[nodiscard]] const Fault& fault() const { return fault_; }

  // The next three are for a caller that knows some lines by their bytes.

  /// Takes separators, up to and with the next LF.
  void skip_to_next_line() {
    for (int last = 0; last != '\n' && is_separator(text_.current());) {
      last = text_.current();
      take_separator();
    }
  }

  [[nodiscard]] const Text<Source>& text() const { return text_; }

  /// Takes lines of one case each from `text().lines_at_hand()`.
  void skip_case_lines(Number lines, size_t bytes) {
    text_.skip_lines(lines, bytes);
    cases_read_ += lines;
    last_number_line_ = text_.line() - 1;
  }

 private:
  static constexpr Number largest_number = 999'999'999'999'999'999;
  static constexpr Number most_surplus_numbers = 10'000;  // The line may be endless.

  /// Goes to the first digit of the count, past the lines that do not begin with a number.
  bool skip_titles() {
    for (;;) {
      while (is_separator(text_.current()) && !is_times(text_.current())) {
        text_.advance();
      }
      if (text_.current() == end_of_text) {
        return fail_at_end(Fault::no_count);
      }
      const int sign = take_sign();
      if (is_digit(text_.current())) {
        return sign != '-' || fail(Fault::negative);
      }
      if (!skip_title()) {
        return false;
      }
    }
  }

  /// A title with a digit may be the count in disguise, as in "Cases: 2", so it is remembered.
  bool skip_title() {
    bool has_digit = false;
    for (; !is_line_end(text_.current()) && text_.current() != end_of_text; text_.advance()) {
      if (text_.current() == 0 || text_.current() == endless_text) {
        return fail(Fault::unexpected_character);
      }
      has_digit = has_digit || is_digit(text_.current());
    }
    if (has_digit || !title_has_digit_) {
      title_line_ = text_.line();
      title_has_digit_ = has_digit;
    }
    return true;
  }

  bool read_rows() {
    const Number line_of_number_before = last_number_line_;
    skip_separators();
    if (text_.current() == end_of_text) {
      return fail_at_end(Fault::too_few_cases);
    }
    if (!read_side(case_.rows)) {
      return false;
    }
    field_ = Field::columns;
    // A line of several numbers must end on a whole case, or every later answer would shift.
    if (text_.line() == line_of_number_before && is_last_on_its_line()) {
      return fail(text_.line() == count_line_ ? Fault::forgotten_count : Fault::half_a_case);
    }
    return true;
  }

  bool read_columns() {
    skip_separators();
    if (text_.current() == end_of_text) {
      return fail_at_end(Fault::half_a_case);
    }
    if (!read_side(case_.columns)) {
      return false;
    }
    field_ = Field::rows;
    return true;
  }

  bool read_side(Number& side) {
    const int sign = take_sign();
    if (!is_digit(text_.current())) {
      return fail(is_at_end_of_number() ? Fault::lone_sign : Fault::unexpected_character);
    }
    if (sign == '-') {
      return fail(Fault::negative);
    }
    if (!read_digits(side)) {
      return false;
    }
    return side != 0 || fail(Fault::zero_side);
  }

  bool read_digits(Number& number) {
    number = 0;
    for (; is_digit(text_.current()); text_.advance()) {
      number = 10 * number + static_cast<Number>(text_.current() - '0');
      if (number > largest_number) {
        return fail(Fault::too_many_digits);
      }
    }
    if (!is_at_end_of_number()) {
      return fail(Fault::unexpected_character);
    }
    last_number_line_ = text_.line();
    text_.note_progress();
    return true;
  }

  /// That line too must end on a whole case, so its numbers are counted, up to any other text.
  void read_rest_of_last_line() {
    bool has_surplus = false;
    Number numbers = 0;
    int previous = 0;
    for (; !is_at_end_of_line(); text_.advance()) {
      const int character = text_.current();
      if (character == endless_text) {
        fail(Fault::no_progress);
        return;
      }
      if (!is_separator(character)) {
        has_surplus = true;
        if (!(is_digit(character) || is_sign(character)) || numbers == most_surplus_numbers) {
          break;
        }
      }
      if (is_digit(character) && !is_digit(previous)) {
        ++numbers;
        text_.note_progress();
      }
      previous = character;
    }
    if (numbers % 2 == 1) {
      fail(text_.line() == count_line_ ? Fault::forgotten_count : Fault::stray_number);
    } else if (has_surplus) {
      fail(Fault::surplus);
    }
  }

  bool is_at_end_of_number() {
    return is_separator(text_.current()) || text_.current() == end_of_text;
  }

  bool is_at_end_of_line() {
    return is_line_end(text_.current()) || text_.current() == end_of_text;
  }

  bool is_last_on_its_line() {
    while (is_separator(text_.current()) && !is_line_end(text_.current())) {
      text_.advance();
    }
    return is_at_end_of_line();
  }

  /// The sign, or 0 if there is none.
  int take_sign() {
    const int character = text_.current();
    if (!is_sign(character)) {
      return 0;
    }
    text_.advance();
    return character;
  }

  void skip_separators() {
    while (is_separator(text_.current())) {
      take_separator();
    }
  }

  /// The LF that ends a number's line counts as progress, as the number did.
  void take_separator() {
    const bool is_lf = text_.current() == '\n';
    text_.advance();
    if (is_lf && text_.line() == last_number_line_ + 1) {
      text_.note_progress();
    }
  }

  [[nodiscard]] bool has_fault() const { return fault_.kind != Fault::none; }

  /// Returns false, for the caller to pass on.
  bool fail(Fault::Kind kind) {
    const int character = text_.current();
    fault_ = {.kind = character == endless_text ? Fault::no_progress : kind,
              .line = text_.line(),
              .field = field_,
              .character = character,
              .title_line = title_line_,
              .count = count_,
              .cases_read = cases_read_,
              .last_case = case_};
    return false;
  }

  /// Names the last line with a number, and not the empty ones after it.
  bool fail_at_end(Fault::Kind kind) {
    fail(kind);
    fault_.line = last_number_line_ == 0 ? 1 : last_number_line_;
    return false;
  }

  Source& source_;
  Text<Source> text_;
  Fault fault_;
  Field field_ = Field::count;
  Number count_ = 0;
  Number cases_read_ = 0;
  Case case_;
  Number count_line_ = 0;
  Number last_number_line_ = 0;
  Number title_line_ = 0;
  bool title_has_digit_ = false;
};

}  // namespace knight::detail::judge
