#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>
#include <climits>
#include <cstring>
#include <knight/lookup.hpp>
#include <string>

#include "files.hpp"
#include "notation/notation.hpp"
#include "tablegen/lexicographic_dfs.hpp"

namespace knight::detail {

static_assert(lookup(4, 3).status == Status::tour && lookup(4, 3).size == 24);
static_assert(lookup(2, 3).status == Status::impossible && lookup(2, 3).text[0] == 'i');
static_assert(lookup(INT_MIN, INT_MAX).status == Status::out_of_range);

TEST_CASE("the table and the plain DFS give the 91 reference answers") {
  std::string output;
  int scenario = 0;
  int tours = 0;
  for (const Board board : boards_up_to(judge_max_area)) {
    const Answer answer = lookup(board.rows, board.columns);
    CHECK(answer.text == answer_text(plain_dfs::first_tour(board)));
    CHECK(answer.size == std::strlen(answer.text));
    tours += answer.status == Status::tour ? 1 : 0;
    output += fmt::format("Scenario #{}:\n{}\n\n", ++scenario, answer.text);
  }
  CHECK(output == test::read_data("all_boards.out"));
  CHECK(tours == 12);
}

TEST_CASE("any two ints are safe") {
  const std::array sides{INT_MIN, -65536, -2, -1, 0,  1,   2,     3,
                         9,       13,     14, 26, 27, 256, 65536, INT_MAX};
  for (const int p : sides) {
    for (const int q : sides) {
      const bool in_range = p >= 1 && q >= 1 && p <= 26 && q <= 26 && p * q <= max_area;
      const Answer answer = lookup(p, q);
      CHECK((answer.status != Status::out_of_range) == in_range);
      CHECK((answer.size != 0) == in_range);
      CHECK(std::strlen(answer.text) == answer.size);
    }
  }
}

}  // namespace knight::detail
