// The grammar of judge input (docs/judge-input.md), as a state machine in constant memory.
// It knows nothing of the table: the caller decides which boards it takes.
#pragma once

#include <stddef.h>
#include <stdint.h>

#include "input/judge_fault.hpp"
#include "input/plain_line.hpp"
#include "input/text_decoder.hpp"

namespace knight::input {

/// Calls `on_case(rows, columns)` as soon as each case is complete; both are at least 1.
/// If that returns false, the parser stops with Fault::board_refused.
template <typename OnCase>
class JudgeParser {
 public:
  explicit JudgeParser(OnCase on_case) : on_case_(on_case) {}

  /// Takes the next bytes of input, cut anywhere.
  void feed(const char* data, size_t size) {
    const char* const end = data + size;
    while (data != end && state_ != State::stopped) {
      if (end - data >= PlainLineReader::window && at_start_of_case_line()) {
        data = feed_plain_lines(data, end);
      }
      decoder_.push(*data++, [this](char32_t character) { take(character); });
    }
  }

  /// Takes the end of the input.
  void finish() {
    decoder_.finish([this](char32_t character) { take(character); });
    end_input();
  }

  /// False after a fault or the last case. Only more numbers on that case's line make it true
  /// again.
  [[nodiscard]] bool wants_more() const {
    return state_ != State::after_last_case && state_ != State::stopped;
  }
  /// Whether no further input can change the result.
  [[nodiscard]] bool is_settled() const { return state_ == State::stopped; }
  [[nodiscard]] Fault fault() const { return fault_; }
  /// Whether data was fed after the last case. `position` then has its line.
  [[nodiscard]] bool has_surplus() const { return has_surplus_; }
  [[nodiscard]] const Position& position() const { return at_; }

 private:
  enum class State {
    between,
    title,
    plus,
    minus,
    number,
    after_last_case,
    surplus_numbers,
    stopped
  };

  static constexpr char32_t ctrl_z = 0x1A;
  static constexpr uint64_t largest_number = 999'999'999'999'999'999;

  static constexpr uint64_t most_surplus_numbers = 10'000;  // The line may be endless.

  static bool is_digit(char32_t c) { return c >= '0' && c <= '9'; }
  static bool is_sign(char32_t c) { return c == '+' || c == '-'; }
  static bool is_line_end(char32_t c) { return c == '\n' || c == '\r'; }
  static bool is_times(char32_t c) { return c == 'x' || c == 'X' || c == '*' || c == U'\u00D7'; }
  static bool is_separator(char32_t c) {
    const bool space = c == ' ' || (c >= '\t' && c <= '\r') || c == U'\u00A0' || c == U'\u3000';
    return space || c == ',' || c == U'\uFF0C' || c == ';' || c == '"' || is_times(c);
  }

  [[nodiscard]] bool at_start_of_case_line() const {
    return state_ == State::between && at_.field == Field::rows && at_.character == '\n' &&
           decoder_.reads_ascii();
  }

  /// The fast path. It leaves the last case, and any line that is unusual or refused, to the
  /// general path, and at least one byte of input.
  const char* feed_plain_lines(const char* data, const char* end) {
    const uint64_t most = at_.count - at_.cases_read - 1;
    uint64_t lines = 0;
    for (; lines < most && end - data >= PlainLineReader::window; ++lines) {
      const PlainLine line = plain_lines_.read(data);
      if (!line.valid || !on_case_(line.rows, line.columns)) {
        break;
      }
      data += line.length;
    }
    if (lines != 0) {
      at_.cases_read += lines;
      at_.line += lines;
      last_number_line_ = at_.line - 1;
    }
    return data;
  }

  void take(char32_t character) {
    if (state_ == State::stopped) {
      return;
    }
    const bool second_half_of_crlf = character == '\n' && at_.character == '\r';
    const bool after_digit = is_digit(at_.character);
    at_.character = character;
    if (character == ctrl_z) {
      end_input();
    } else if (state_ == State::after_last_case || state_ == State::surplus_numbers) {
      take_surplus(character, after_digit);
    } else if (character == 0) {
      fail(Fault::unexpected_character);
    } else if (state_ != State::title) {
      take_outside_title(character);
    }
    if (is_line_end(character) && !second_half_of_crlf) {
      end_line();
    }
  }

  /// More numbers on the last case's line are counted, up to any other text, since that line too
  /// must end on a whole case.
  void take_surplus(char32_t character, bool after_digit) {
    if (is_separator(character)) {
      return;
    }
    has_surplus_ = true;
    state_ = State::surplus_numbers;
    const bool in_number = is_digit(character) || is_sign(character);
    if (!in_number || numbers_on_line_ == 0 || surplus_numbers_ == most_surplus_numbers) {
      check_line_is_whole();
    } else if (is_digit(character) && !after_digit) {
      ++surplus_numbers_;
    }
  }

  void take_outside_title(char32_t character) {
    if (is_digit(character)) {
      take_digit(character - '0');
    } else if (state_ == State::between && is_sign(character)) {
      state_ = character == '+' ? State::plus : State::minus;
    } else if (at_.field == Field::count && state_ != State::number) {
      const bool indent =
          state_ == State::between && is_separator(character) && !is_times(character);
      state_ = indent ? State::between : State::title;
    } else if (is_separator(character)) {
      end_number();
    } else {
      fail(Fault::unexpected_character);
    }
  }

  void take_digit(uint64_t digit) {
    number_ = (state_ == State::number ? number_ * 10 : 0) + digit;
    if (state_ == State::minus) {
      fail(Fault::negative);
    } else if (number_ > largest_number) {
      fail(Fault::too_many_digits);
    } else {
      state_ = State::number;
    }
  }

  void end_number() {
    if (state_ == State::plus || state_ == State::minus) {
      fail(Fault::lone_sign);
    } else if (state_ == State::number) {
      ++numbers_on_line_;
      last_number_line_ = at_.line;
      store_number();
    }
  }

  // Inlined, this would be copied with `on_case` into every place that can end a number.
  [[gnu::noinline]] void store_number() {
    if (at_.field == Field::count) {
      at_.count = number_;
      count_line_ = at_.line;
    } else if (number_ == 0) {
      return fail(Fault::zero_side);
    } else if (at_.field == Field::rows) {
      at_.rows = number_;
    } else {
      at_.columns = number_;
      if (!on_case_(at_.rows, at_.columns)) {
        return fail(Fault::board_refused);
      }
      ++at_.cases_read;
    }
    at_.field = at_.field == Field::rows ? Field::columns : Field::rows;
    state_ = at_.cases_read == at_.count ? State::after_last_case : State::between;
  }

  /// A line of several numbers must end on a whole case, or every later answer would shift.
  void check_line_is_whole() {
    const bool has_count = at_.line == count_line_;
    if (state_ == State::surplus_numbers) {
      state_ = State::stopped;
      if (surplus_numbers_ % 2 == 1) {
        fail(has_count ? Fault::forgotten_count : Fault::stray_number);
      }
    } else if (wants_more() && numbers_on_line_ > 1 && at_.field == Field::columns) {
      fail(has_count ? Fault::forgotten_count : Fault::half_a_case);
    }
  }

  void end_line() {
    check_line_is_whole();
    if (state_ != State::stopped) {
      state_ = state_ == State::title ? State::between : state_;
      numbers_on_line_ = 0;
      ++at_.line;
    }
  }

  void end_input() {
    end_number();
    check_line_is_whole();
    if (!wants_more()) {
      state_ = State::stopped;
      return;
    }
    at_.line = last_number_line_;
    if (at_.field == Field::count) {
      fail(Fault::no_count);
    } else {
      fail(at_.field == Field::columns ? Fault::half_a_case : Fault::too_few_cases);
    }
  }

  void fail(Fault fault) {
    fault_ = fault;
    state_ = State::stopped;
  }

  OnCase on_case_;
  TextDecoder decoder_;
  PlainLineReader plain_lines_;
  State state_ = State::between;
  Fault fault_ = Fault::none;
  bool has_surplus_ = false;
  Position at_;
  uint64_t number_ = 0;
  uint64_t numbers_on_line_ = 0;
  uint64_t surplus_numbers_ = 0;
  uint64_t count_line_ = 0;
  uint64_t last_number_line_ = 1;
};

}  // namespace knight::input
