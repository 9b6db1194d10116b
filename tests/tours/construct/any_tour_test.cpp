#include "construct/any_tour.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <random>
#include <span>
#include <string>
#include <string_view>

#include "notation/notation.hpp"
#include "reasons/existence.hpp"
#include "referee.hpp"

namespace knight::detail {
namespace {

/// Checks the open or closed tour from `start` if there is one, and returns how many that was.
int check_tour(Board board, Square start, bool closed) {
  if (rule_against(board, start, closed)) {
    return 0;
  }
  test::Referee referee(board.rows, board.columns);
  bool near = true;
  walk_any_tour(board, start, closed, [&](Square origin, std::span<const Square> squares) {
    for (const Square square : squares) {
      near = near && std::max(std::abs(square.row), std::abs(square.column)) < run_reach;
      referee.add(origin.row + square.row + 1, origin.column + square.column + 1);
    }
  });
  INFO(board_name(board), " from ", square_name(start), ", closed: ", closed);
  REQUIRE(near);
  REQUIRE(referee.is_tour_from(start.row + 1, start.column + 1));
  REQUIRE((!closed || referee.is_closed()));
  return 1;
}

}  // namespace

TEST_CASE("the referee can fail") {
  const auto is_tour = [](std::string_view text) {
    return test::Referee(4, 3).read(text).is_tour();
  };
  CHECK(is_tour("A1B3C1A2B4C2A3B1C3A4B2C4\n"));
  for (const std::string end : {"B2", "C4B2", "B2A4", "B2D1", "B2C04", "B2C4!"}) {
    CHECK_FALSE(is_tour("A1B3C1A2B4C2A3B1C3A4" + end));
  }
  CHECK_FALSE(test::Referee(4, 3).read("A1B3C1A2B4C2A3B1C3A4B2C4").is_closed());
}

TEST_CASE("every start on every board up to 24x24, which meets every core") {
  int open = 0;
  int closed = 0;
  for (int rows = 1; rows <= 24; ++rows) {
    for (int columns = 1; columns <= 24; ++columns) {
      const Board board{rows, columns};
      for (std::size_t start = 0; start < area(board); ++start) {
        open += check_tour(board, square_at(board, start), false);
      }
      for (const std::size_t start : {std::size_t{0}, area(board) / 3, area(board) - 1}) {
        closed += check_tour(board, square_at(board, start), true);
      }
    }
  }
  CHECK(open == 76795);
  CHECK(closed == 3 * 316);
}

TEST_CASE("seeded large and narrow boards, which are walked through the model") {
  std::mt19937 random(1);
  const auto between = [&random](unsigned least, unsigned most) {
    return static_cast<int>(least + random() % (most - least + 1));
  };
  int tours = 0;
  for (int round = 0; round < 1500; ++round) {
    Board board = round % 2 == 0 ? Board{between(25, round % 16 == 0 ? 400 : 130), between(25, 250)}
                                 : Board{between(3, 12), between(25, 2000)};
    board = random() % 2 == 0 ? board : transposed(board);
    const Square start = square_at(board, random() % area(board));
    tours += check_tour(board, start, false) + check_tour(board, start, true);
  }
  CHECK(tours > 2000);
}

}  // namespace knight::detail
