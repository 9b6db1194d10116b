#include "notation/line_reader.hpp"

#include <cstdint>
#include <string>
#include <string_view>

namespace knight::detail {

ByteSource source_of(std::string_view text) {
  return [unread = text]() mutable {
    constexpr std::size_t piece_size = 65536;  // A reader copies a whole piece.
    const std::string_view piece = unread.substr(0, piece_size);
    unread.remove_prefix(piece.size());
    return piece;
  };
}

std::optional<std::string> LineReader::next() {
  if (after_cr_ && has_text() && text_[taken_] == '\n') {
    ++taken_;  // The rest of a CRLF.
  }
  after_cr_ = false;
  if (overflowed_ || !has_text()) {
    return std::nullopt;
  }
  ++number_;
  std::string line;
  while (!overflowed_ && has_text()) {
    const char byte = text_[taken_++];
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
  const auto keep = [this](std::uint8_t byte) { text_ += static_cast<char>(byte); };
  while (taken_ == text_.size() && !ended_) {
    text_.clear();
    taken_ = 0;
    const std::string_view bytes = source_();
    for (const char byte : bytes) {
      mark_.push(byte, keep);
    }
    ended_ = bytes.empty();
    if (ended_) {
      mark_.finish(keep);
    }
  }
  return taken_ < text_.size();
}

}  // namespace knight::detail
