// Cuts pasted text into numbers, square names, marks and words.
#pragma once

#include <cstdint>
#include <span>

#include "pasted/pasted.hpp"

namespace knight::pasted {

struct Token {
  enum Kind : std::uint8_t {
    name,
    number,
    hole,
    dot,
    filler,  // Such as - or *, which may separate or may stand for a cell.
    mark,    // Such as x or None: in a grid, a cell that was not visited.
    word,
    recurring_word,  // As in "move 3" or "row 1, column 2": only a separator.
    half,            // Of 1/5, until the whole text shows whether that is a pair or a word.
  };

  Kind kind = number;
  bool in_prose = false;     // Its line has a word or a name.
  bool after_label = false;  // It is the first after "Path:", "a =" or "array(".
  bool after_stop = false;   // It is the first after a bracket or a semicolon.
  int value = 0;             // A number, a name's row from 0, or which word it is, from 1.
  int column = 0;            // A name's, from 0.
  int line = 0;
  int left = 0;  // Where it begins and ends in the line. A comma or a tab counts as many blanks.
  int right = 0;
  int group = 0;  // Which bracket opened last, or 0 if one has closed since.
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;

inline bool is_name(const Token& token) { return token.kind == Token::name; }
inline bool is_number(const Token& token) { return token.kind == Token::number; }
inline bool is_value(const Token& token) { return token.kind <= Token::number; }
inline bool is_filler(const Token& token) { return token.kind == Token::filler; }
inline bool is_word(const Token& token) { return token.kind == Token::word; }
inline bool is_data(const Token& token) { return token.kind < Token::filler; }
inline bool on_two_lines(const Token& a, const Token& b) { return a.line != b.line; }

/// Throws Unclear, with the line.
[[nodiscard]] Tokens read_tokens(ByteSource source);

/// Cuts `tokens` between any two that are `apart`.
[[nodiscard]] std::vector<TokenSpan> split(TokenSpan tokens,
                                           bool (*apart)(const Token&, const Token&));

[[nodiscard]] std::string at_line(int line, std::string_view cause);
/// Throws Unclear.
[[noreturn]] void refuse(int line, std::string_view cause);

}  // namespace knight::pasted
