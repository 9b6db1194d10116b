// The judge's output: "Scenario #N:", the answer and an empty line, for each case.
#pragma once

#include <stddef.h>
#include <string.h>

#include <knight/lookup.hpp>

namespace knight::detail {

class Output {
 public:
  explicit Output(int file) : file_(file) {}

  void print(Answer answer) {
    const char digit = last_digit_;
    char* end = append(end_, heading_, heading_size_, sizeof heading_);
    *end++ = digit;
    end = append(end, ":\n", 2, 2);
    end = append(end, answer.text, answer.size, has_short_answers ? answer_size : answer.size);
    end_ = append(end, "\n\n", 2, 2);

    if (digit == '9') {
      begin_next_ten();
    } else {
      last_digit_ = static_cast<char>(digit + 1);
    }
    if (end_ >= buffer_ + batch_size) {
      flush();
    }
  }

  /// A failure ends the program.
  void flush();

 private:
  // A batch fits a pipe, so that its reader works while the next one is made.
  static constexpr size_t batch_size = size_t{48} * 1024;
  static constexpr size_t longest_heading = 32;  // With the 18 digits of the largest count.
  // The table pads every answer to `answer_size`, which in a wider table is too much to copy.
  static constexpr bool has_short_answers = answer_size <= 64;

  /// A copy of a fixed `width` is a few instructions. The next one overwrites what was too much.
  static char* append(char* end, const char* text, size_t size, size_t width) {
    memcpy(end, text, width);
    return end + size;
  }

  void begin_next_ten();

  int file_;
  // The scenario's number is counted as text. The heading has all of it but the last digit.
  char heading_[longest_heading] = "Scenario #";
  size_t heading_size_ = strlen("Scenario #");
  char last_digit_ = '1';
  char* end_ = buffer_;
  // Not cleared: a short run then touches few of its pages.
  char buffer_[batch_size + longest_heading + answer_size + sizeof "1:\n\n\n"];
};

}  // namespace knight::detail
