#include "program/output.hpp"

#include "io/descriptor.hpp"
#include "program/messages.hpp"

namespace knight::detail {

void Output::flush() {
  if (!write_all(file_, buffer_, static_cast<size_t>(end_ - buffer_))) {
    fail_io("stdout", "write");
  }
  end_ = buffer_;
}

void Output::begin_next_ten() {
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

}  // namespace knight::detail
