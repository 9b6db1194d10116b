// Turns judge input into answers. This is the hot loop of knight-lookup: every copy has a fixed
// width, and the next one overwrites what was copied too much.
#pragma once

#include "judge/judge_parser.hpp"
#include "src/known_lines.hpp"

namespace knight::detail {

/// "Scenario #N:\n", counted up as text.
struct ScenarioHeading {
  char text[32] = "Scenario #1:\n";  // Room for the 18 digits of the largest count.
  size_t size = sizeof "Scenario #1:";

  void add(size_t amount) {
    for (size_t at = size - 3; amount != 0; --at, amount /= 10) {
      if (text[at] == '#') {
        memmove(text + at + 1, text + at, size++ - at);
        text[++at] = '0';
      }
      amount += static_cast<size_t>(text[at] - '0');
      text[at] = static_cast<char>('0' + amount % 10);
    }
  }
};

/// "00" to "99".
inline constexpr struct DigitPairs {
  constexpr DigitPairs() {
    for (int number = 0; number < 100; ++number) {
      of[number][0] = static_cast<char>('0' + number / 10);
      of[number][1] = static_cast<char>('0' + number % 10);
    }
  }
  char of[100][2]{};
} digit_pairs;

/// Calls `write(text, size)` with the answers, when its buffer is full and before it returns.
template <typename Write>
class Answerer {
 public:
  Answerer(KnownLines& known, Write write) : known_(known), write_(write) {}

  /// Takes the next bytes of input, cut anywhere. None are its end.
  void feed(const char* data, const char* end) {
    if (data == end && parser_.finish()) {
      answer_parsed_case();
    }
    while (data != end && !parser_.is_settled()) {
      const char* const next = answer_known_lines(data, end);
      data = next != data ? next : parse_line(data, end);
      if (out_ >= buffer_ + flush_size) {
        flush();
      }
    }
    flush();
  }

  [[nodiscard]] const input::JudgeParser& parser() const { return parser_; }

 private:
  // With a batch more it still fits a pipe, so the reader works while the next is formatted.
  static constexpr size_t flush_size = size_t{48} * 1024;
  static constexpr size_t batch = 100;

  static size_t least(input::Number a, size_t b) { return a < b ? static_cast<size_t>(a) : b; }

  /// The table pads every text to `answer_size`.
  static char* format(char* out, const ScenarioHeading& heading, const char* text, size_t size) {
    memcpy(out, heading.text, sizeof heading.text);
    out += heading.size;
    memcpy(out, text, answer_size <= 64 ? answer_size : size);
    out += size;
    memset(out, '\n', 2);
    return out + 2;
  }

  /// Stops before the next hundred, so that only the heading's last two digits change.
  [[gnu::noinline]] const char* answer_known_lines(const char* data, const char* end) {
    const input::Number number = parser_.position().cases_read + 1;
    const input::Number skippable = number < 10 ? 0 : parser_.skippable_lines();
    // No line is longer than the window, so this many can be read without a look at the end.
    const auto safe = static_cast<size_t>(end - data) / ShortLine::window;
    const auto* const first = digit_pairs.of + number % batch;
    const auto* const last = first + least(least(skippable, safe), batch - number % batch);
    KnownLines& known = known_;  // Locals, which the stores of text cannot alias.
    const ScenarioHeading heading = heading_;
    char* out = out_;
    const auto* digits = first;
    for (; digits != last; ++digits) {
      const ShortLine line(data);
      const Answer& answer = known.find(line).answer;
      if (answer.text == nullptr) {
        break;
      }
      char* const tens = out + heading.size - 4;
      out = format(out, heading, answer.text, answer.size);
      memcpy(tens, digits, 2);
      data += size_t{line.last()} + 1;
    }
    parser_.skip_case_lines(static_cast<size_t>(digits - first));
    heading_.add(static_cast<size_t>(digits - first));
    out_ = out;
    return data;
  }

  /// Stops after an LF, or when the buffer is full.
  const char* parse_line(const char* begin, const char* end) {
    const input::Number skippable = parser_.skippable_lines();
    const input::Number line = parser_.position().line;
    Answer answer{};
    const char* next = begin;
    while (next != end && (next == begin || next[-1] != '\n') && out_ < buffer_ + flush_size) {
      answer = parser_.push(*next++) ? answer_parsed_case() : answer;
    }
    const bool held_one_case = skippable > 1 && parser_.skippable_lines() == skippable - 1 &&
                               parser_.position().line == line + 1;
    if (held_one_case && next - begin <= ShortLine::window && end - begin >= ShortLine::window &&
        begin + ShortLine(begin).last() + 1 == next) {
      known_.add(ShortLine(begin), answer);
    }
    return next;
  }

  [[gnu::noinline]] Answer answer_parsed_case() {
    const auto side = [](input::Number n) { return n > max_side ? 0 : static_cast<int>(n); };
    const Answer answer = lookup(side(parser_.position().rows), side(parser_.position().columns));
    if (answer.status == Status::out_of_range) {
      parser_.refuse_board();
    } else {
      out_ = format(out_, heading_, answer.text, answer.size);
      heading_.add(1);
    }
    return answer;
  }

  void flush() {
    write_(buffer_, static_cast<size_t>(out_ - buffer_));
    out_ = buffer_;
  }

  KnownLines& known_;
  Write write_;
  input::JudgeParser parser_;
  ScenarioHeading heading_;
  char* out_ = buffer_;
  // Left uninitialised: clearing it would touch pages that a short run never needs.
  char buffer_[flush_size + batch * (sizeof(ScenarioHeading::text) + answer_size + 2)];
};

}  // namespace knight::detail
