#include "support/arguments.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <charconv>

#include "board/notation.hpp"
#include "support/error.hpp"

namespace knight {
namespace {

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view blanks = " \t\r";
  text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
  return text.substr(0, text.find_last_not_of(blanks) + 1);
}

}  // namespace

std::uint64_t parse_number(std::string_view place, std::string_view text, std::uint64_t least,
                           std::uint64_t most, std::string_view if_larger) {
  std::string_view digits = trimmed(text);
  digits.remove_prefix(digits.starts_with('+') ? 1 : 0);
  const char* const end = digits.data() + digits.size();
  std::uint64_t value = 0;
  const auto parsed = std::from_chars(digits.data(), end, value);
  const bool too_large = parsed.ec == std::errc::result_out_of_range || value > most;
  if (parsed.ec != std::errc{} || parsed.ptr != end || value < least || too_large) {
    throw Error(fmt::format("{}: {} is not a whole number from {} to {}{}", place, quote(text),
                            least, most, too_large ? if_larger : ""));
  }
  return value;
}

int parse_positive(std::string_view place, std::string_view text, int most,
                   std::string_view if_larger) {
  return static_cast<int>(
      parse_number(place, text, 1, static_cast<std::uint64_t>(most), if_larger));
}

Board parse_board(std::string_view rows, std::string_view columns, int most,
                  std::string_view if_larger) {
  return {parse_positive("P (rows)", rows, most, if_larger),
          parse_positive("Q (columns)", columns, most, if_larger)};
}

Square parse_start(std::string_view text, Board board) {
  if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
    const int row = parse_positive("--start: row", text.substr(0, comma), board.rows);
    const int column = parse_positive("--start: column", text.substr(comma + 1), board.columns);
    return {column - 1, row - 1};
  }
  std::string upper(trimmed(text));
  std::ranges::transform(upper, upper.begin(), [](unsigned char letter) {
    return static_cast<char>(std::toupper(letter));
  });
  std::string_view rest = upper;
  const std::optional<Square> square = take_square(rest);
  if (!square || !rest.empty()) {
    throw Error(
        fmt::format("--start: {} is not a square; write C4, or ROW,COLUMN as in 4,3", quote(text)));
  }
  if (!board.contains(*square)) {
    throw Error(fmt::format("--start: {} is off the {} board, which runs from A1 to {}",
                            quote(text), name(board), name(board.square(board.area() - 1))));
  }
  return *square;
}

}  // namespace knight
