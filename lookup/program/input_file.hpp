// The source of knight-lookup's bytes.
#pragma once

#include <stdio.h>
#include <string.h>

#include "io/descriptor.hpp"
#include "judge/source.hpp"
#include "program/messages.hpp"
#include "program/output.hpp"

namespace knight::detail {

class InputFile final : public judge::Source {
 public:
  /// `path` is - for stdin.
  InputFile(const char* path, Output& output) : output_(output) {
    if (strcmp(path, "-") != 0) {
      name_ = path;
      file_ = open(path, O_RDONLY);
      if (file_ < 0) {
        fail_io(name_, "open");
      }
    } else if (isatty(STDIN_FILENO) != 0) {
      fprintf(stderr, "Type the number of boards, and then 'p q' for each; %s ends it.\n",
              end_of_input_keys);
    }
  }

  size_t read(char* buffer, size_t capacity) override {
    output_.flush();  // Whoever sends the input may wait for the answers so far.
    if (!waits_ && !has_more_at_once()) {
      return 0;
    }
    const ssize_t size = read_some(file_, buffer, capacity);
    if (size < 0) {
      fail_io(name_, "read");
    }
    filled_the_buffer_ = static_cast<size_t>(size) == capacity;
    return static_cast<size_t>(size);
  }

  void stop_waiting() override { waits_ = false; }

  [[nodiscard]] const char* name() const { return name_; }

 private:
  [[nodiscard]] bool has_more_at_once() const { return filled_the_buffer_ && has_arrived(file_); }

  Output& output_;
  const char* name_ = "stdin";
  int file_ = STDIN_FILENO;
  bool waits_ = true;
  bool filled_the_buffer_ = false;  // Otherwise the last read took all that had arrived.
};

}  // namespace knight::detail
