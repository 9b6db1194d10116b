// The grammar of judge input (docs/judge-input.md), as a state machine on bytes in constant memory.
// It knows nothing of the table: the caller decides which boards it takes.
#pragma once

#include "judge/byte_order_mark.hpp"
#include "judge/judge_fault.hpp"

namespace knight::detail::input {

/// The ASCII twin of these UTF-8 bytes, or 0: no-break space, U+3000, × and full-width , and 0-9.
inline uint8_t ascii_twin(uint32_t bytes) {
  if (bytes == 0xEFBC8C || (bytes >= 0xEFBC90 && bytes <= 0xEFBC99)) {
    return static_cast<uint8_t>(bytes - 0xEFBC90 + '0');
  }
  if (bytes == 0xC397) {
    return 'x';
  }
  return bytes == 0xC2A0 || bytes == 0xE38080 ? ' ' : 0;
}

class JudgeParser {
 public:
  /// Takes the next byte. True if that completes a case; `position` has its sides, both at least 1.
  bool push(char byte) {
    const Number cases_before = at_.cases_read;
    if (++idle_bytes_ > most_idle_bytes && !is_settled()) {
      stop(state_ == State::later_lines ? Fault::none : Fault::no_progress);
    }
    mark_.push(byte, [this](uint8_t passed) { take_byte(passed); });
    return at_.cases_read != cases_before;
  }

  /// Takes the end of the input, as `push` takes a byte.
  bool finish() {
    const Number cases_before = at_.cases_read;
    mark_.finish([this](uint8_t passed) { take_byte(passed); });
    take_byte(ctrl_z);
    return at_.cases_read != cases_before;
  }

  /// Stops at the case that was just completed.
  void refuse_board() {
    at_.line = last_number_line_;
    stop(Fault::board_refused);
  }

  /// How many lines of one case each may now be passed over with `skip_case_lines`, if any.
  [[nodiscard]] Number skippable_lines() const {
    const bool at_line_start = at_.byte == '\n' && literal_ == 0 && mark_.passes_bytes();
    const bool before_case = state_ == State::between && at_.field == Field::rows;
    return at_line_start && before_case ? at_.count - at_.cases_read - 1 : 0;
  }
  void skip_case_lines(Number lines) {
    if (lines != 0) {
      at_.cases_read += lines;
      at_.line += lines;
      last_number_line_ = at_.line - 1;
      idle_bytes_ = 0;
    }
  }

  /// False after a fault or the last case's line: more input can then only add a warning.
  [[nodiscard]] bool wants_more() const { return state_ < State::later_lines; }
  /// Whether no further input can change anything.
  [[nodiscard]] bool is_settled() const { return state_ == State::stopped; }
  [[nodiscard]] const Position& position() const { return at_; }

 private:
  enum class State { between, title, plus, minus, number, last_line, later_lines, stopped };

  static constexpr uint8_t ctrl_z = 0x1A;
  static constexpr Number largest_number = 999'999'999'999'999'999;
  static constexpr Number most_idle_bytes = 1 << 20;
  static constexpr Number most_surplus_numbers = 10'000;  // The line may be endless.

  static bool is_digit(uint8_t c) { return c >= '0' && c <= '9'; }
  static bool is_sign(uint8_t c) { return c == '+' || c == '-'; }
  static bool is_times(uint8_t c) { return c == 'x' || c == 'X' || c == '*'; }
  static bool is_separator(uint8_t c) {
    return c == ' ' || (c >= '\t' && c <= '\r') || c == ',' || c == ';' || c == '"' || is_times(c);
  }

  [[gnu::noinline]] void take_byte(uint8_t byte) {
    const uint32_t bytes = literal_ << 8 | byte;
    literal_ = 0;
    if (bytes == 0xC2 || bytes == 0xC3 || bytes == 0xE3 || bytes == 0xEF || bytes == 0xE380 ||
        bytes == 0xEFBC) {
      literal_ = bytes;
    } else if (bytes == byte || ascii_twin(bytes) != 0) {
      take(bytes == byte ? byte : ascii_twin(bytes));
    } else {
      take(static_cast<uint8_t>(bytes >> (bytes > 0xFFFF ? 16 : 8)));
      take_byte(byte);
    }
  }

  [[gnu::noinline]] void take(uint8_t byte) {
    if (is_settled()) {
      return;
    }
    const uint8_t previous = at_.byte;
    at_.byte = byte;
    if (byte == ctrl_z) {
      end_input();
    } else if (state_ >= State::last_line) {
      take_surplus(byte, is_digit(previous));
    } else if (byte == 0) {
      stop(Fault::unexpected_byte);
    } else if (state_ == State::title) {
      take_title(byte);
    } else {
      take_outside_title(byte);
    }
    if (byte == '\r' || (byte == '\n' && previous != '\r')) {
      end_line();
    }
    if (byte == '\n' && at_.line == last_number_line_ + 1) {
      idle_bytes_ = 0;  // As in skip_case_lines, so that using it changes nothing.
    }
  }

  /// More numbers on the last case's line are counted, up to any other text, since that line too
  /// must end on a whole case.
  void take_surplus(uint8_t byte, bool after_digit) {
    if (is_separator(byte)) {
      return;
    }
    at_.fault = Fault::surplus;
    if (state_ == State::later_lines || !(is_digit(byte) || is_sign(byte)) ||
        surplus_numbers_ == most_surplus_numbers) {
      check_line_is_whole();
    } else if (is_digit(byte) && !after_digit) {
      ++surplus_numbers_;
      idle_bytes_ = 0;
    }
  }

  void take_title(uint8_t byte) {
    title_has_digit_ = title_has_digit_ || is_digit(byte);
    at_.title_line = is_digit(byte) || !title_has_digit_ ? at_.line : at_.title_line;
  }

  void take_outside_title(uint8_t byte) {
    if (is_digit(byte)) {
      take_digit(static_cast<Number>(byte - '0'));
    } else if (state_ == State::between && is_sign(byte)) {
      state_ = byte == '+' ? State::plus : State::minus;
    } else if (at_.field == Field::count && state_ != State::number) {
      if (state_ != State::between || !is_separator(byte) || is_times(byte)) {
        state_ = State::title;
        take_title(byte);
      }
    } else if (is_separator(byte)) {
      end_number();
    } else {
      stop(Fault::unexpected_byte);
    }
  }

  void take_digit(Number digit) {
    number_ = (state_ == State::number ? number_ * 10 : 0) + digit;
    if (state_ == State::minus) {
      stop(Fault::negative);
    } else if (number_ > largest_number) {
      stop(Fault::too_many_digits);
    } else {
      state_ = State::number;
    }
  }

  void end_number() {
    if (state_ == State::plus || state_ == State::minus) {
      return stop(Fault::lone_sign);
    }
    if (state_ != State::number) {
      return;
    }
    ++numbers_on_line_;
    last_number_line_ = at_.line;
    idle_bytes_ = 0;
    if (at_.field == Field::count) {
      at_.count = number_;
      count_line_ = at_.line;
    } else if (number_ == 0) {
      return stop(Fault::zero_side);
    } else if (at_.field == Field::rows) {
      at_.rows = number_;
    } else {
      at_.columns = number_;
      ++at_.cases_read;
    }
    at_.field = at_.field == Field::rows ? Field::columns : Field::rows;
    state_ = at_.cases_read == at_.count ? State::last_line : State::between;
  }

  /// A line of several numbers must end on a whole case, or every later answer would shift.
  void check_line_is_whole() {
    const bool has_count = at_.line == count_line_;
    if (at_.fault == Fault::surplus) {
      const Fault odd = has_count ? Fault::forgotten_count : Fault::stray_number;
      stop(surplus_numbers_ % 2 == 1 ? odd : Fault::surplus);
    } else if (wants_more() && numbers_on_line_ > 1 && at_.field == Field::columns) {
      stop(has_count ? Fault::forgotten_count : Fault::half_a_case);
    }
  }

  void end_line() {
    check_line_is_whole();
    if (!is_settled()) {
      state_ = state_ >= State::last_line ? State::later_lines : State::between;
      numbers_on_line_ = 0;
      ++at_.line;
    }
  }

  void end_input() {
    end_number();
    check_line_is_whole();
    if (state_ >= State::last_line) {
      return stop(at_.fault);
    }
    at_.line = last_number_line_ == 0 ? 1 : last_number_line_;
    const Fault unfinished = at_.field == Field::rows ? Fault::too_few_cases : Fault::half_a_case;
    stop(at_.field == Field::count ? Fault::no_count : unfinished);
  }

  void stop(Fault fault) {
    at_.fault = fault;
    state_ = State::stopped;
  }

  MarkFilter mark_;
  State state_ = State::between;
  Position at_;
  uint32_t literal_ = 0;  // The first bytes of what may have an ASCII twin.
  bool title_has_digit_ = false;
  Number number_ = 0;
  Number numbers_on_line_ = 0;
  Number surplus_numbers_ = 0;
  Number count_line_ = 0;
  Number last_number_line_ = 0;
  Number idle_bytes_ = 0;  // Since the last complete number.
};

}  // namespace knight::detail::input
