#include "input/squares.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <stdexcept>

#include "cli/error.hpp"
#include "cli/number.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail {

Board parse_board(std::string_view rows, const std::optional<std::string>& columns, int most,
                  std::string_view if_larger) {
  std::string p = with_ascii_twins(rows);
  std::string q = columns ? with_ascii_twins(*columns) : p;
  // Not in a word such as max.txt, which a message is to quote whole.
  const bool has_only_sides = p.find_first_not_of("0123456789+- \t\rxX*") == std::string::npos;
  if (const std::size_t times = p.find_first_of("xX*");
      has_only_sides && times != std::string::npos) {
    if (columns) {
      throw Error(
          fmt::format("{} gives both sides, so {} was not expected", quote(rows), quote(*columns)));
    }
    q = p.substr(times + 1);
    p.erase(times);
  }
  return {parse_positive("P (rows)", p, most, if_larger),
          parse_positive("Q (columns)", q, most, if_larger)};
}

Tour squares_on(Board board, std::string_view what, std::string_view text) try {
  Tour squares = parse_squares(text);
  for (const Square square : squares) {
    if (!contains(board, square)) {
      throw Error(fmt::format(
          "{}: {} is off the {} board, which runs from A1 to {}; it is row {}, column {}", what,
          square_name(square), board_name(board), square_name({board.columns - 1, board.rows - 1}),
          square.row + 1, square.column + 1));
    }
  }
  return squares;
} catch (const std::invalid_argument& fault) {
  throw Error(fmt::format("{}: {}", what, fault.what()));
}

Square square_on(Board board, std::string_view what, std::string_view text) {
  require_one_square(what, text);
  return squares_on(board, what, text).front();
}

bool is_one_square(std::string_view text) try {
  return parse_squares(text).size() == 1;
} catch (const std::invalid_argument&) {
  return false;
}

void require_one_square(std::string_view what, std::string_view text) {
  if (!is_one_square(text)) {
    throw Error(
        fmt::format("{}: {} is not one square; a square is C4 or 4,3, with rows and columns from 1",
                    what, quote(text)));
  }
}

}  // namespace knight::detail
