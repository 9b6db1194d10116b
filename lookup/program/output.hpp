// The judge's output: "Scenario #N:", the answer and an empty line, for each case.
#pragma once

#include <string.h>

#include <knight/lookup.hpp>

#include "io/descriptor.hpp"
#include "program/messages.hpp"

namespace knight::detail {

class Output {
 public:
  explicit Output(int file) : file_(file) {}

  void print(const Answer& answer) {
    char* end = buffer_ + size_;
    end = append(end, heading_, heading_size_, sizeof heading_);
    *end++ = last_digit_;
    end = append(end, ":\n", 2, 2);
    end = append(end, answer.text, answer.size, has_short_answers ? answer_size : answer.size);
    end = append(end, "\n\n", 2, 2);
    size_ = static_cast<size_t>(end - buffer_);

    count_scenario();
    if (size_ >= batch_size) {
      flush();
    }
  }

  void flush() {
    if (!write_all(file_, buffer_, size_)) {
      fail_io("stdout", "write");
    }
    size_ = 0;
  }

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

  /// The number is counted as text, so that it is never converted.
  void count_scenario() {
    if (last_digit_ != '9') {
      ++last_digit_;
      return;
    }
    last_digit_ = '0';
    size_t at = heading_size_ - 1;
    for (; heading_[at] == '9'; --at) {
      heading_[at] = '0';
    }
    if (heading_[at] == '#') {  // All were nines, so the number grows by a digit.
      heading_[heading_size_++] = '0';
      heading_[at + 1] = '1';
    } else {
      ++heading_[at];
    }
  }

  int file_;
  char heading_[longest_heading] = "Scenario #";  // And the digits before the last.
  size_t heading_size_ = strlen("Scenario #");
  char last_digit_ = '1';
  size_t size_ = 0;
  // Not cleared: a short run then touches few of its pages.
  char buffer_[batch_size + longest_heading + answer_size + sizeof "1:\n\n\n"];
};

}  // namespace knight::detail
