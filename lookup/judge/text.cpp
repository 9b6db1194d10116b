#include "judge/text.hpp"

namespace knight::detail::judge {

int Text::current() {
  if (current_.units == 0) {
    current_ = decode();
  }
  return current_.value;
}

void Text::advance() {
  if (current_.value == '\r' || (current_.value == '\n' && previous_ != '\r')) {
    ++line_;
  }
  previous_ = current_.value;
  units_.skip(current_.units);
  current_.units = 0;
}

Bytes Text::lines_at_hand() const {
  return previous_ == '\n' && !units_.is_utf16() ? units_.at_hand() : Bytes{};
}

void Text::skip_lines(uint64_t lines, size_t bytes) {
  units_.skip(bytes);
  line_ += lines;
  current_.units = 0;
  note_progress();
}

Text::Character Text::decode() {
  Character character{units_.peek(), 1};
  if (character.value == end_of_text) {
    return character;
  }
  if (character.value >= 0x80) {
    const Character whole = units_.is_utf16() ? character : decode_utf8();
    if (const int twin = ascii_twin(whole.value); twin != 0) {
      character = {twin, whole.units};
    }
  }
  if (end_of(character) > gives_up_after_) {
    character.value = endless_text;
  } else if (character.value == ctrl_z) {
    character.value = end_of_text;
  }
  return character;
}

/// A character of two or three bytes, as all twins are. Otherwise its value is 0.
Text::Character Text::decode_utf8() {
  const auto continues = [this](size_t ahead) { return (units_.peek(ahead) & 0xC0) == 0x80; };
  const auto six_bits = [this](size_t ahead) { return units_.peek(ahead) & 0x3F; };
  const int lead = units_.peek();
  if (lead >= 0xC2 && lead <= 0xDF && continues(1)) {
    return {(lead & 0x1F) << 6 | six_bits(1), 2};
  }
  if (lead >= 0xE1 && lead <= 0xEF && continues(1) && continues(2)) {
    return {(lead & 0x0F) << 12 | six_bits(1) << 6 | six_bits(2), 3};
  }
  return {};
}

}  // namespace knight::detail::judge
