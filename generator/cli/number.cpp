#include "cli/number.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <string>
#include <system_error>

#include "cli/error.hpp"

namespace knight::detail {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

std::uint64_t parse_number(std::string_view what, std::string_view text, std::uint64_t least,
                           std::uint64_t most, std::string_view if_larger) {
  std::string_view digits = trimmed(text);
  if (digits.starts_with('+')) {
    digits.remove_prefix(1);
  }
  const char* const end = digits.data() + digits.size();
  std::uint64_t value = 0;
  const auto parsed = std::from_chars(digits.data(), end, value);
  const bool too_large = parsed.ec == std::errc::result_out_of_range || value > most;
  if (parsed.ec != std::errc{} || parsed.ptr != end || value < least || too_large) {
    throw Error(fmt::format("{}: {} is not a whole number from {} to {}{}", what, quote(text),
                            least, most, too_large ? if_larger : ""));
  }
  return value;
}

double parse_amount(std::string_view what, std::string_view text, std::string_view unit, int most) {
  constexpr double least = 0.001;
  const std::string digits(trimmed(text));
  char* rest = nullptr;
  const double amount = std::strtod(digits.c_str(), &rest);
  const bool is_decimal =
      *rest == '\0' && digits.find_first_not_of("0123456789.") == std::string::npos;
  if (!is_decimal || amount < least || amount > most) {
    throw Error(fmt::format("{}: {} is not a number of {} from {} to {}", what, quote(text), unit,
                            least, most));
  }
  return amount;
}

int parse_positive(std::string_view what, std::string_view text, int most,
                   std::string_view if_larger) {
  return static_cast<int>(parse_number(what, text, 1, static_cast<std::uint64_t>(most), if_larger));
}

}  // namespace knight::detail
