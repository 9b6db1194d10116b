#include "notation/text.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>

#include "judge/judge_parser.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

char capital(char byte) {
  return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}

}  // namespace

std::string_view skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  return text;
}

bool same_but_for_case(std::string_view a, std::string_view b) {
  return std::ranges::equal(a, b, {}, capital, capital);
}

std::string in_capitals(std::string_view text) {
  std::string upper(text);
  std::ranges::transform(upper, upper.begin(), capital);
  return upper;
}

std::string without_blanks(std::string_view text) {
  std::string rest(text);
  std::erase_if(rest, [](char character) {
    return character == ' ' || character == '\t' || character == '\n';
  });
  return rest;
}

std::string with_ascii_twins(std::string_view text) {
  std::string plain;
  std::uint32_t recent = 0;  // The last bytes, the newest lowest.
  for (const char byte : text) {
    plain += byte;
    recent = recent << 8 | static_cast<std::uint8_t>(byte);
    for (const std::size_t size : {2U, 3U}) {  // Of a character in UTF-8.
      const std::uint32_t character = recent & ((1U << 8 * size) - 1);
      if (const std::uint8_t twin = input::ascii_twin(character)) {
        plain.replace(plain.size() - size, size, 1, static_cast<char>(twin));
        recent = 0;
      }
    }
  }
  return plain;
}

std::string beginning_of(std::string_view text) {
  constexpr std::size_t most_shown = 32;
  std::size_t size = 0;
  while (size < std::min(text.size(), most_shown) && text[size] >= ' ' && text[size] <= '~') {
    ++size;
  }
  if (size == 0) {
    return "a character that is not printable ASCII";
  }
  const bool is_whole_line = size == text.size() || text[size] == '\n';
  return "'" + std::string(text.substr(0, size)) + (is_whole_line ? "'" : "...'");
}

bool is_list_of_squares(std::string_view text) {
  std::string_view rest = text;
  const Tour squares = take_squares(rest);
  return !squares.empty() && rest.empty();
}

}  // namespace knight::detail
