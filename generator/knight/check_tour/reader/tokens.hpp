// Cuts pasted text into numbers, square names, marks and words.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "check_tour/reader/pasted.hpp"

namespace knight::detail::pasted {

struct Token {
  enum Kind : std::uint8_t {
    name,
    number,
    hole,
    dot,
    filler,  // Such as - or *, which may frame a grid, or stand for a cell.
    mark,    // Such as x or None: in a grid, a cell that was not visited.
    word,
    odd_word,   // One with a digit, which may be a damaged number.
    separator,  // A word that keeps coming back, as in "move 3" or "row 1, column 2".
  };
  /// What ends just before the token: "Path:" or "a =" is a label, and "solve(" a call.
  enum Lead : std::uint8_t { nothing, label, call };

  Kind kind = number;
  Lead after = nothing;
  bool in_prose = false;  // Its line has a word or a name.
  bool begins_row = false;
  int value = 0;   // A number, a name's row from 0, or the line of a separator's next use.
  int column = 0;  // A name's, from 0.
  int line = 0;
};

using Tokens = std::vector<Token>;
using TokenSpan = std::span<const Token>;
using Rows = std::span<const TokenSpan>;

inline constexpr std::size_t values_in_numbered_pair = 3;
/// The most values that one step of a list takes: its number, and two pairs.
inline constexpr std::size_t values_in_a_step = 5;

inline bool is_name(const Token& token) { return token.kind == Token::name; }
inline bool is_number(const Token& token) { return token.kind == Token::number; }
inline bool is_value(const Token& token) { return token.kind <= Token::number; }
inline bool is_cell(const Token& token) { return !is_name(token) && token.kind <= Token::mark; }
inline bool is_filler(const Token& token) { return token.kind == Token::filler; }
inline bool is_separator(const Token& token) { return token.kind == Token::separator; }
inline bool is_any_word(const Token& token) { return token.kind >= Token::word; }
inline bool is_word(const Token& token) { return is_any_word(token) && !is_separator(token); }
inline Square square_named(const Token& token) { return {token.column, token.value}; }

[[nodiscard]] Tokens read_tokens(ByteSource source);

[[nodiscard]] std::vector<TokenSpan> lines_of(TokenSpan tokens);
/// The runs of cells that no word, name, label, bracket or line end parts.
[[nodiscard]] std::vector<TokenSpan> rows_of(TokenSpan tokens);

/// What lies between two spans of one text.
inline TokenSpan between(TokenSpan a, TokenSpan b) { return {a.data() + a.size(), b.data()}; }
/// From the first of some spans of one text to the last.
inline TokenSpan whole_of(Rows rows) {
  return {rows.front().data(), rows.back().data() + rows.back().size()};
}

/// Whether the gap above the row at this place is wider than the one before it or the one after.
[[nodiscard]] bool has_wider_gap_above(Rows rows, std::size_t at);

[[nodiscard]] std::size_t count_of(TokenSpan tokens, bool (*is_wanted)(const Token&));
[[nodiscard]] Tokens values_in(TokenSpan tokens);
[[nodiscard]] Tokens values_in(Rows rows);

[[nodiscard]] std::string at_line(int line, std::string_view cause);
[[noreturn]] void refuse(int line, std::string_view cause);

}  // namespace knight::detail::pasted
