#include "notation/squares.hpp"

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <stdexcept>
#include <string>
#include <system_error>

#include "notation/line_reader.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

constexpr std::string_view separators = " \t\r\n,;()[]\"'";

/// Takes a row's or a column's number off the front of `text`, and counts it from 0.
std::optional<int> take_line(std::string_view& text) {
  std::string_view word = text.substr(0, text.find_first_of(separators));
  text.remove_prefix(word.size());
  if (word.starts_with('+')) {
    word.remove_prefix(1);
  }
  int number = 0;
  const char* const end = word.data() + word.size();
  const std::from_chars_result read = std::from_chars(word.data(), end, number);
  if (read.ec != std::errc{} || read.ptr != end || number < 0) {
    return std::nullopt;
  }
  return number - 1;
}

std::optional<Square> take_pair(std::string_view& text) {
  const std::optional<int> row = take_line(text);
  skip(text, " \t,");
  const std::optional<int> column = take_line(text);
  if (!row || !column) {
    return std::nullopt;
  }
  return Square{*column, *row};
}

}  // namespace

Tour read_squares(std::string_view text) {
  std::string typed;
  LineReader lines(source_of(text), /*longest=*/SIZE_MAX);
  while (const std::optional<std::string> line = lines.next()) {
    typed += with_ascii_twins(*line) + '\n';
  }
  const std::string capitals = in_capitals(typed);
  Tour squares;
  std::string_view rest = capitals;
  skip(rest, separators);
  while (!rest.empty()) {
    const std::string_view as_typed = std::string_view(typed).substr(typed.size() - rest.size());
    const bool is_pair = is_digit(rest[0]) || rest[0] == '+';
    const std::optional<Square> square = is_pair ? take_pair(rest) : take_square(rest);
    const std::string place = "square " + std::to_string(squares.size() + 1);
    if (!square) {
      throw std::invalid_argument(
          place + " is not a name such as C4, nor ROW,COLUMN as in 4,3: " + beginning_of(as_typed));
    }
    if (square->row < 0 || square->column < 0) {
      throw std::invalid_argument(
          place + " has a 0, but rows and columns count from 1: " + beginning_of(as_typed));
    }
    squares.push_back(*square);
    skip(rest, separators);
  }
  return squares;
}

}  // namespace knight::detail
