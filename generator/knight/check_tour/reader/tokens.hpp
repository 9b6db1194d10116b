// Cuts a text into numbers, square names, marks and words. All else only separates.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check_tour/reader/reader.hpp"

namespace knight::detail::reader {

/// A hash that stands for a text which is only ever compared.
using TextId = std::uint32_t;
inline constexpr TextId no_text = 0;

[[nodiscard]] constexpr TextId followed_by(TextId first, std::uint32_t next) {
  const TextId mixed = (first + next + 1) * 2654435761U;
  return mixed ^ (mixed >> 15);
}

[[nodiscard]] constexpr TextId id_of(std::string_view text) {
  TextId id = no_text;
  for (const char byte : text) {
    id = followed_by(id, static_cast<std::uint8_t>(byte));
  }
  return id;
}

struct Token {
  enum Kind : std::uint8_t {
    number,
    // Marks stand alone, as the cells of a grid do.
    hole,    // #
    dot,     // .
    blank,   // Nothing between two bars.
    filler,  // Such as - or *, which may frame a grid, or stand for a cell.
    knight,  // Such as K or &&.
    mark,    // Any other, such as x or None.
    name,
    word,
  };

  Kind kind = number;
  bool is_claimed = false;  // By a reading.
  bool after_empty_line = false;
  bool after_bracket = false;  // Or after a semicolon.
  bool after_brace = false;    // An opening one.
  bool after_label = false;    // As after "Path:" or "a =".
  bool is_key = false;         // A word in quotes before a colon, as in JSON.
  int value = 0;               // A number, a name's row from 0, or a mark's first byte.
  int column = 0;              // A name's, from 0.
  int line = 0;
  TextId text = no_text;         // A word's or a mark's, without its digits.
  TextId punctuation = no_text;  // What stands before it, without the blanks.
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<Token>;

inline bool is_number(const Token& token) { return token.kind == Token::number; }
inline bool is_word(const Token& token) { return token.kind == Token::word; }
inline bool is_free_number(const Token& token) { return is_number(token) && !token.is_claimed; }
inline bool is_free_cell(const Token& token) {
  return token.kind <= Token::mark && !token.is_claimed;
}

[[nodiscard]] Tokens read_tokens(ByteSource source);

[[nodiscard]] std::string at_line(int line, std::string_view cause);
[[noreturn]] void refuse(int line, std::string_view cause);

}  // namespace knight::detail::reader
