#include <doctest/doctest.h>

#include <algorithm>
#include <cstdint>
#include <sstream>
#include <string_view>

#include "files.hpp"
#include "notation/notation.hpp"
#include "reference_search.hpp"

namespace knight::detail {

TEST_CASE("squares order by column, then by row as a number") {
  CHECK(Square{2, 7} < Square{2, 9});
  CHECK(Square{1, 9} < Square{2, 0});
  for (const auto& neighbours : neighbour_lists({12, 5})) {
    CHECK(std::ranges::is_sorted(neighbours));
  }
}

TEST_CASE("columns go on past Z") {
  CHECK(square_name(Square{1, 2}) == "B3");
  CHECK(square_name(Square{25, 9}) == "Z10");
  CHECK(column_name(26) == "AA");
  CHECK(column_name(701) == "ZZ");
  CHECK(column_name(702) == "AAA");
  CHECK(column_name(999'999) == "BDWGN");
}

TEST_CASE("take_square reads one square, or nothing") {
  std::string_view text = "AB12C3";
  CHECK(take_square(text) == Square{27, 11});
  CHECK(text == "C3");
  for (const std::string_view bad : {"", "A", "1", "A-1", "a1", "A99999999999", "ZZZZZZZ1"}) {
    text = bad;
    CHECK_FALSE(take_square(text));
    CHECK(text == bad);
  }
}

TEST_CASE("the move rule gives the published numbers of tours") {
  std::istringstream counts(test::read_data("tour_counts.txt"));
  Board board;
  std::uint64_t count = 0;
  int boards = 0;
  for (; counts >> board.rows >> board.columns >> count; ++boards) {
    CAPTURE(board_name(board));
    CHECK(test::count_by_exhaustion(board) == count);
  }
  CHECK(boards == 9);
}

}  // namespace knight::detail
