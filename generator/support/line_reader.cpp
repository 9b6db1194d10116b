#include "support/line_reader.hpp"

#include <utility>

namespace knight {

std::optional<std::string> LineReader::next() {
  if (overflowed_) {
    return std::nullopt;
  }
  std::optional<char> character = next_character();
  if (std::exchange(after_cr_, false) && character == '\n') {
    character = next_character();
  }
  if (!character) {
    return std::nullopt;
  }
  ++number_;
  std::string line;
  for (; character && character != '\n' && character != '\r'; character = next_character()) {
    if (line.size() == max_line) {
      overflowed_ = true;
      break;
    }
    line += *character;
  }
  after_cr_ = character == '\r';
  return line;
}

std::optional<char> LineReader::next_character() {
  const auto keep = [this](char32_t character) {
    decoded_.push_back(character < 0x80 ? static_cast<char>(character) : '?');
  };
  while (decoded_.empty() && !ended_) {
    if (bytes_.empty()) {
      bytes_ = source_();
    }
    if (bytes_.empty()) {
      ended_ = true;
      decoder_.finish(keep);
    } else {
      decoder_.push(bytes_.front(), keep);
      bytes_.remove_prefix(1);
    }
  }
  if (decoded_.empty()) {
    return std::nullopt;
  }
  const char character = decoded_.front();
  decoded_.pop_front();
  return character;
}

}  // namespace knight
