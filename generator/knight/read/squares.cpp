#include "read/squares.hpp"

#include <fmt/format.h>

#include "board/notation.hpp"
#include "read/text.hpp"
#include "support/error.hpp"
#include "support/number.hpp"

#include <cstddef>

namespace knight {
namespace {

constexpr std::string_view separators = " \t\r\n,;()[]";

/// Takes ROW,COLUMN off the front of `rest`.
Square take_pair(std::string_view what, std::string_view& rest, Board board) {
  const auto take_line = [&](std::string_view which, int most) {
    const std::string_view word = rest.substr(0, rest.find_first_of(separators));
    rest.remove_prefix(word.size());
    return parse_positive(fmt::format("{}: {}", what, which), word, most) - 1;
  };
  const int row = take_line("row", board.rows);
  skip(rest, " \t,");
  return {take_line("column", board.columns), row};
}

}  // namespace

Board parse_board(std::string_view rows, const std::optional<std::string>& columns, int most,
                  std::string_view if_larger) {
  const std::string first = with_ascii_twins(rows);
  const std::size_t times = columns ? std::string::npos : first.find_first_of("xX*");
  const std::string second =
      times == std::string::npos ? columns.value_or(first) : first.substr(times + 1);
  return {parse_positive("P (rows)", first.substr(0, times), most, if_larger),
          parse_positive("Q (columns)", with_ascii_twins(second), most, if_larger)};
}

std::string past_the_limit(std::size_t most_squares) {
  return fmt::format(
      "; the limit is {} squares, and 'knight tour' gives a tour of a larger board, though not the "
      "first",
      most_squares);
}

Tour parse_squares(std::string_view what, std::string_view text, Board board) {
  const std::string upper = in_capitals(with_ascii_twins(text));
  Tour squares;
  for (std::string_view rest = upper; !skip(rest, separators).empty();) {
    const bool is_pair = is_digit(rest[0]) || rest[0] == '+' || rest[0] == '-';
    const std::optional<Square> square = is_pair ? take_pair(what, rest, board) : take_square(rest);
    if (!square) {
      throw Error(
          fmt::format("{}: square {} is not a name such as C4, nor ROW,COLUMN as in 4,3: {}", what,
                      squares.size() + 1, quote(rest)));
    }
    if (!contains(board, *square)) {
      throw Error(fmt::format("{}: {} is off the {} board, which runs from A1 to {}", what,
                              name(*square), name(board),
                              name(Square{board.columns - 1, board.rows - 1})));
    }
    squares.push_back(*square);
  }
  return squares;
}

Square parse_square(std::string_view what, std::string_view text, Board board) {
  const Tour squares = parse_squares(what, text, board);
  if (squares.size() != 1) {
    throw Error(fmt::format("{}: {} is not one square; write C4, or ROW,COLUMN as in 4,3", what,
                            quote(text)));
  }
  return squares[0];
}

}  // namespace knight
