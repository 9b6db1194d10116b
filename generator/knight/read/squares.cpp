#include "read/squares.hpp"

#include <fmt/format.h>

#include "board/notation.hpp"
#include "read/text.hpp"
#include "support/error.hpp"
#include "support/number.hpp"

namespace knight {
namespace {

Square on_board(std::string_view what, Square square, Board board) {
  if (!contains(board, square)) {
    throw Error(fmt::format("{}: {} is off the {} board, which runs from A1 to {}", what,
                            name(square), name(board), name(square_at(board, area(board) - 1))));
  }
  return square;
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

Square parse_square(std::string_view what, std::string_view text, Board board) {
  const std::string upper = in_capitals(with_ascii_twins(text));
  std::string_view rest = trimmed(upper);
  if ((rest.starts_with('(') && rest.ends_with(')')) ||
      (rest.starts_with('[') && rest.ends_with(']'))) {
    rest = trimmed(rest.substr(1, rest.size() - 2));
  }
  const std::size_t gap = rest.find_first_of(rest.find(',') == std::string::npos ? " \t" : ",");
  if (gap != std::string::npos) {
    const int row = parse_positive(fmt::format("{}: row", what), rest.substr(0, gap), board.rows);
    return {
        parse_positive(fmt::format("{}: column", what), rest.substr(gap + 1), board.columns) - 1,
        row - 1};
  }
  const std::optional<Square> square = take_square(rest);
  if (!square || !rest.empty()) {
    throw Error(fmt::format("{}: {} is not a square; write C4, or ROW,COLUMN as in 4,3", what,
                            quote(text)));
  }
  return on_board(what, *square, board);
}

Tour parse_squares(std::string_view what, std::string_view text, Board board) {
  constexpr std::string_view separators = " \t\r\n,";
  const std::string upper = in_capitals(with_ascii_twins(text));
  Tour squares;
  for (std::string_view rest = upper; !skip(rest, separators).empty();) {
    const std::optional<Square> square = take_square(rest);
    if (!square) {
      throw Error(fmt::format("{}: square {} is not a name such as C4: {}", what,
                              squares.size() + 1, quote(rest)));
    }
    squares.push_back(on_board(what, *square, board));
  }
  return squares;
}

}  // namespace knight
