// Reading text that may be spelt loosely.
#pragma once

#include <string>
#include <string_view>

namespace knight::detail {

/// What people and spreadsheets put between squares, numbers and fields. There is no colon or
/// hyphen, since A1:B3 would be meant as a range. The last is Ctrl-Z, which ends some files.
inline constexpr std::string_view separators = " \t\r\n,;|\"'\x1A";

[[nodiscard]] constexpr bool is_digit(char byte) { return byte >= '0' && byte <= '9'; }

/// Removes all of `characters` from the front of `text`, and returns what is left.
std::string_view skip(std::string_view& text, std::string_view characters);

/// Removes from the front of `text` all up to a separator, and returns that.
std::string_view take_word(std::string_view& text);

[[nodiscard]] bool same_but_for_case(std::string_view a, std::string_view b);

[[nodiscard]] std::string in_capitals(std::string_view text);

/// `text` without its spaces, tabs and LFs.
[[nodiscard]] std::string without_blanks(std::string_view text);

/// Puts ASCII for the spaces, commas, digits and × that judge input takes beyond it, and drops the
/// invisible U+FEFF.
[[nodiscard]] std::string with_ascii_twins(std::string_view text);

/// For a message: in quotes, as much of `text` as is short and printable. It is not empty.
[[nodiscard]] std::string beginning_of(std::string_view text);

[[nodiscard]] bool is_list_of_squares(std::string_view text);

}  // namespace knight::detail
