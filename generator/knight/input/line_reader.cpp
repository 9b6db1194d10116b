#include "input/line_reader.hpp"

#include <string>

namespace knight::detail {

std::optional<std::string> LineReader::next() {
  if (after_cr_ && has_text() && unread_[0] == '\n') {
    unread_.remove_prefix(1);  // The rest of a CRLF.
  }
  after_cr_ = false;
  if (overflowed_ || !has_text()) {
    return std::nullopt;
  }
  ++number_;
  std::string line;
  while (!overflowed_ && has_text()) {
    const char byte = unread_[0];
    unread_.remove_prefix(1);
    after_cr_ = byte == '\r';
    if (after_cr_ || byte == '\n') {
      return line;
    }
    line += byte;
    overflowed_ = line.size() > longest_;
  }
  ended_in_line_ = !overflowed_;
  return line;
}

bool LineReader::has_text() {
  if (unread_.empty()) {
    unread_ = source_();
  }
  return !unread_.empty();
}

}  // namespace knight::detail
