#include "notation/text.hpp"

#include <algorithm>
#include <array>
#include <cstddef>

#include "notation/notation.hpp"

namespace knight::detail {
namespace {

struct Twin {
  std::string_view in_utf8;
  std::string_view in_ascii;
};

constexpr std::array<Twin, 15> twins{{{"\u00A0", " "},
                                      {"\u3000", " "},
                                      {"\u00D7", "x"},
                                      {"\uFF0C", ","},
                                      {"\uFF10", "0"},
                                      {"\uFF11", "1"},
                                      {"\uFF12", "2"},
                                      {"\uFF13", "3"},
                                      {"\uFF14", "4"},
                                      {"\uFF15", "5"},
                                      {"\uFF16", "6"},
                                      {"\uFF17", "7"},
                                      {"\uFF18", "8"},
                                      {"\uFF19", "9"},
                                      {"\uFEFF", ""}}};

/// The twin with which `text` begins. Any other byte stands for itself.
Twin first_character(std::string_view text) {
  if (static_cast<unsigned char>(text[0]) >= 0x80) {
    for (const Twin& twin : twins) {
      if (text.starts_with(twin.in_utf8)) {
        return twin;
      }
    }
  }
  return {text.substr(0, 1), text.substr(0, 1)};
}

char capital(char byte) {
  return byte >= 'a' && byte <= 'z' ? static_cast<char>(byte - 'a' + 'A') : byte;
}

}  // namespace

std::string_view skip(std::string_view& text, std::string_view characters) {
  text.remove_prefix(std::min(text.find_first_not_of(characters), text.size()));
  return text;
}

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  return word;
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
  while (!text.empty()) {
    const Twin character = first_character(text);
    for (const char byte : character.in_ascii) {
      plain += byte;
    }
    text.remove_prefix(character.in_utf8.size());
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
  const bool is_whole_line = size == text.size() || text[size] == '\n' || text[size] == '\r';
  return "'" + std::string(text.substr(0, size)) + (is_whole_line ? "'" : "...'");
}

bool is_list_of_squares(std::string_view text) {
  std::string_view rest = text;
  const Tour squares = take_squares(rest);
  return !squares.empty() && rest.empty();
}

}  // namespace knight::detail
