#include "tour/existence.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>
#include <regex>
#include <sstream>

#include "board/notation.hpp"
#include "files.hpp"
#include "solver/exact_dfs.hpp"

namespace knight {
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
  INFO(name(board), " from ", name(start));
  CHECK(why_no_tour(board, start).has_value() != has_tour);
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
      check_start(board, start, !why_no_tour(board, start));
    }
    CAPTURE(name(board));
    CHECK(why_no_tour(board).has_value() == why_no_tour(board, {0, 0}).has_value());
    Puzzle closed{board};
    closed.closed = true;
    CHECK(why_no_closed_tour(board).has_value() != exact::first_tour(closed).has_value());
  }
}

TEST_CASE("a reason that names a cut is true") {
  for (const Board board : {Board{3, 5}, Board{5, 3}, Board{3, 6}, Board{6, 3}, Board{4, 4}}) {
    const std::string reason = why_no_tour(board).value();
    std::smatch match;
    REQUIRE(
        std::regex_search(reason, match, std::regex("without (.*) the board falls into (\\d+)")));
    const std::string names = std::regex_replace(match.str(1), std::regex(", "), "");
    Tour cut;
    for (std::string_view rest = names; !rest.empty();) {
      cut.push_back(take_square(rest).value());
    }
    CHECK(pieces_without(board, cut) == std::stoi(match[2]));
    CHECK(std::stoul(match[2]) > cut.size() + 1);
  }
}

}  // namespace knight
