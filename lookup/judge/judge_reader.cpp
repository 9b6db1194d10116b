#include "judge/judge_reader.hpp"

namespace knight::detail::judge {
namespace {

constexpr Number largest_number = 999'999'999'999'999'999;
constexpr Number most_surplus_numbers = 10'000;  // The line may be endless.

constexpr bool is_digit(int c) { return c >= '0' && c <= '9'; }
constexpr bool is_sign(int c) { return c == '+' || c == '-'; }
constexpr bool is_times(int c) { return c == 'x' || c == 'X' || c == '*'; }
constexpr bool ends_line(int c) { return c == '\n' || c == '\r' || c == end_of_text; }
constexpr bool is_separator(int c) {
  return c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == ';' || c == '"' || is_times(c);
}

constexpr bool ends_number(int c) { return is_separator(c) || c == end_of_text; }

}  // namespace

void JudgeReader::read_count() {
  if (skip_titles() && read_digits(count_)) {
    count_line_ = text_.line();
    field_ = Field::rows;
  }
}

bool JudgeReader::read_case(Case& board) {
  if (cases_left() == 0 || !read_rows() || !read_columns()) {
    return false;
  }
  ++cases_read_;
  board = case_;
  return true;
}

void JudgeReader::read_rest() {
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

void JudgeReader::skip_to_next_line() {
  int taken = take_separator();
  while (taken != 0 && taken != '\n') {
    taken = take_separator();
  }
}

void JudgeReader::skip_case_lines(Number lines, size_t bytes) {
  text_.skip_lines(lines, bytes);
  cases_read_ += lines;
  last_number_line_ = text_.line() - 1;
}

/// Goes to the first digit of the count, past the lines that do not begin with a number.
bool JudgeReader::skip_titles() {
  for (;;) {
    while (is_separator(text_.current()) && !is_times(text_.current())) {
      text_.advance();
    }
    if (text_.current() == end_of_text) {
      return fail_at_end(Fault::no_count);
    }
    const int sign = take_sign();
    if (is_digit(text_.current())) {
      if (sign == '-') {
        return fail(Fault::negative);
      }
      return true;
    }
    if (!skip_title()) {
      return false;
    }
  }
}

/// A title with a digit may be the count in disguise, as in "Cases: 2", so it is remembered.
bool JudgeReader::skip_title() {
  bool has_digit = false;
  for (; !ends_line(text_.current()); text_.advance()) {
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

bool JudgeReader::read_rows() {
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

bool JudgeReader::read_columns() {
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

bool JudgeReader::read_side(Number& side) {
  const int sign = take_sign();
  if (!is_digit(text_.current())) {
    return fail(ends_number(text_.current()) ? Fault::lone_sign : Fault::unexpected_character);
  }
  if (sign == '-') {
    return fail(Fault::negative);
  }
  if (!read_digits(side)) {
    return false;
  }
  if (side == 0) {
    return fail(Fault::zero_side);
  }
  return true;
}

bool JudgeReader::read_digits(Number& number) {
  number = 0;
  for (int digit = text_.current(); is_digit(digit); digit = text_.current()) {
    number = 10 * number + static_cast<Number>(digit - '0');
    if (number > largest_number) {
      return fail(Fault::too_many_digits);
    }
    text_.advance();
  }
  if (!ends_number(text_.current())) {
    return fail(Fault::unexpected_character);
  }
  last_number_line_ = text_.line();
  text_.note_progress();
  return true;
}

/// An odd count of further numbers means that one was stray, and the last answer may be wrong. They
/// are counted up to any other text, such as a comment.
void JudgeReader::read_rest_of_last_line() {
  bool has_surplus = false;
  Number numbers = 0;
  int previous = 0;
  for (; !ends_line(text_.current()); text_.advance()) {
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

bool JudgeReader::is_last_on_its_line() {
  while (is_separator(text_.current()) && !ends_line(text_.current())) {
    text_.advance();
  }
  return ends_line(text_.current());
}

/// The sign, or 0 if there is none.
int JudgeReader::take_sign() {
  const int character = text_.current();
  if (!is_sign(character)) {
    return 0;
  }
  text_.advance();
  return character;
}

void JudgeReader::skip_separators() {
  while (take_separator() != 0) {
  }
}

/// The separator, or 0 if there is none.
int JudgeReader::take_separator() {
  const int character = text_.current();
  if (!is_separator(character)) {
    return 0;
  }
  text_.advance();
  // The LF after a case is progress, so that it makes no difference whether a caller skips its
  // line.
  if (character == '\n' && text_.line() == last_number_line_ + 1) {
    text_.note_progress();
  }
  return character;
}

/// Returns false, for the caller to pass on.
bool JudgeReader::fail(Fault::Kind kind) {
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
bool JudgeReader::fail_at_end(Fault::Kind kind) {
  fail(kind);
  fault_.line = last_number_line_ == 0 ? 1 : last_number_line_;
  return false;
}

}  // namespace knight::detail::judge
