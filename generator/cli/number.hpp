// Numbers in arguments. CLI11's own conversion would take 010 for 8 and wrap -1.
#pragma once

#include <cstdint>
#include <string_view>

namespace knight::detail {

/// `text` without the blanks around it.
[[nodiscard]] std::string_view trimmed(std::string_view text);

/// A decimal number from `least` to `most`. Otherwise throws an Error that begins with `what` and,
/// if the number is too large, ends with `if_larger`.
[[nodiscard]] std::uint64_t parse_number(std::string_view what, std::string_view text,
                                         std::uint64_t least, std::uint64_t most,
                                         std::string_view if_larger = "");

/// Digits with at most one point, from 0.001 to `most`. Otherwise throws an Error that begins with
/// `what` and names the `unit`.
[[nodiscard]] double parse_amount(std::string_view what, std::string_view text,
                                  std::string_view unit, int most);

/// A number from 1 to `most`, as `parse_number` reads it.
[[nodiscard]] int parse_positive(std::string_view what, std::string_view text, int most,
                                 std::string_view if_larger = "");

}  // namespace knight::detail
