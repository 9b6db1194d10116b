#include "reasons/existence.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <functional>
#include <random>
#include <sstream>
#include <string>
#include <vector>

#include "files.hpp"
#include "notation/notation.hpp"
#include "solver/exact_dfs.hpp"

namespace knight::detail {
namespace {

int pieces_without(Board board, const Tour& removed) {
  const auto neighbours = neighbour_lists(board);
  std::vector<bool> gone(area(board));
  for (const Square square : removed) {
    gone[index_of(board, square)] = true;
  }
  const std::function<int(std::size_t)> take_piece = [&](std::size_t square) {
    if (gone[square]) {
      return 0;
    }
    gone[square] = true;
    std::ranges::for_each(neighbours[square], take_piece);
    return 1;
  };
  int pieces = 0;
  for (std::size_t square = 0; square < area(board); ++square) {
    pieces += take_piece(square);
  }
  return pieces;
}

void check_start(Board board, Square start, bool has_tour) {
  INFO(board_name(board), " from ", square_name(start));
  CHECK(rule_against(board, start, false).has_value() != has_tour);
  CHECK(exact::first_tour(with_prefix(Puzzle{board}, {start})).has_value() == has_tour);
}

}  // namespace

TEST_CASE("the rule and the exact solver give the reference starts") {
  std::istringstream lines(test::read_data("starts.txt"));
  int boards = 0;
  for (Board board; lines >> board.rows >> board.columns; ++boards) {
    std::string marks;
    for (int row = 0; row < board.rows && lines >> marks; ++row) {
      for (int column = 0; column < board.columns; ++column) {
        const bool has_tour = marks.at(static_cast<std::size_t>(column)) == 'Y';
        check_start(board, {column, row}, has_tour);
        check_start(transposed(board), {row, column}, has_tour);
      }
    }
  }
  CHECK(boards == 30);
}

TEST_CASE("the rule agrees with the exact solver") {
  std::mt19937 random(1);
  for (const Board board : boards_up_to(676)) {
    const bool every_start = area(board) <= 104;
    for (std::size_t i = 0; i < (every_start ? area(board) : 1); ++i) {
      const Square start = square_at(board, every_start ? i : random() % area(board));
      check_start(board, start, !rule_against(board, start, false));
    }
    CAPTURE(board_name(board));
    CHECK(rule_against(board, {}, false).has_value() != exact::first_tour({board}).has_value());
    Puzzle closed{board};
    closed.closed = true;
    CHECK(rule_against(board, {}, true).has_value() != exact::first_tour(closed).has_value());
  }
}

TEST_CASE("a reason that names a cut is true") {
  for (const Board board : {Board{3, 5}, Board{5, 3}, Board{3, 6}, Board{6, 3}, Board{4, 4}}) {
    const Reason reason = rule_against(board, {}, false).value();
    REQUIRE(reason.cause == Cause::falls_apart);
    CHECK(pieces_without(board, reason.squares) == reason.counts.at(0));
    CHECK(reason.counts.at(0) > reason.squares.size() + 1);
  }
}

}  // namespace knight::detail
