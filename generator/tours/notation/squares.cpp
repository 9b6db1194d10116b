// The one reader of squares as people type them: C4 in either case, or row and column from 1.
#include <algorithm>
#include <charconv>
#include <cstddef>
#include <knight/tours.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <system_error>

#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

constexpr char bracket = '(';

/// In capitals, with blanks for arrows, and with one kind of bracket. Each byte keeps its place.
std::string normalised(std::string_view typed) {
  std::string text = in_capitals(typed);
  for (auto at = text.find("->"); at != std::string::npos; at = text.find("->", at)) {
    text.replace(at, 2, "  ");
  }
  std::ranges::replace_if(
      text, [](char c) { return c == ')' || c == '[' || c == ']'; }, bracket);
  return text;
}

/// Takes separators off the front of `text`, and tells whether a line ended among them.
bool skip_separators(std::string_view& text) {
  const std::string_view gap = text.substr(0, text.find_first_not_of(separators));
  text.remove_prefix(gap.size());
  return gap.find_first_of("\r\n") != std::string_view::npos;
}

/// The same for all that may stand between two squares.
bool skip_gap(std::string_view& text) {
  bool line_ended = skip_separators(text);
  while (text.starts_with(bracket)) {
    text.remove_prefix(1);
    line_ended = skip_separators(text) || line_ended;
  }
  return line_ended;
}

/// Takes a row's or a column's number off the front of `text`, and counts it from 0.
std::optional<int> take_coordinate(std::string_view& text) {
  if (text.starts_with('+')) {
    text.remove_prefix(1);
  }
  int number = 0;
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  text.remove_prefix(static_cast<std::size_t>(read.ptr - text.data()));
  const bool is_whole_word =
      text.empty() || text[0] == bracket || separators.find(text[0]) != std::string_view::npos;
  if (read.ec != std::errc{} || !is_whole_word || number < 0) {
    return std::nullopt;
  }
  return number - 1;
}

/// No bracket may split a pair, and a line end only after a row that stands alone. So a stray
/// number is refused, where it would shift all later pairs.
std::optional<Square> take_pair(std::string_view& text, bool begins_line) {
  const std::optional<int> row = take_coordinate(text);
  const bool is_split = skip_separators(text);
  const std::optional<int> column = take_coordinate(text);
  if (!row || !column || (is_split && !begins_line)) {
    return std::nullopt;
  }
  return Square{*column, *row};
}

}  // namespace
}  // namespace knight::detail

knight::Tour knight::parse_squares(std::string_view names) {
  using namespace detail;
  const std::string typed = with_ascii_twins(names);
  const std::string text = normalised(typed);
  Tour squares;
  std::string_view rest = text;
  skip_gap(rest);
  for (bool begins_line = true; !rest.empty(); begins_line = skip_gap(rest)) {
    const std::string_view as_typed = std::string_view(typed).substr(typed.size() - rest.size());
    const bool is_pair = is_digit(rest[0]) || rest[0] == '+';
    const std::optional<Square> square = is_pair ? take_pair(rest, begins_line) : take_square(rest);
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
  }
  return squares;
}
