#include <doctest/doctest.h>

#include <sstream>

#include "files.hpp"
#include "notation/notation.hpp"
#include "referee.hpp"
#include "reference_search.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"
#include "tablegen/lexicographic_dfs.hpp"
#include "verify/checker.hpp"

namespace knight::detail {

TEST_CASE("the exact solver equals the plain DFS from every start of every small board") {
  for (const Board board : boards_up_to(27)) {
    for (std::size_t index = 0; index < area(board); ++index) {
      const Square start = square_at(board, index);
      INFO(board_name(board), " from ", square_name(start));
      CHECK(answer_text(exact::first_tour(with_prefix(Puzzle{board}, {start}))) ==
            answer_text(test::first_by_exhaustion(with_prefix(Puzzle{board}, {start}))));
    }
  }
  for (const Board board :
       {Board{4, 7}, Board{10, 3}, Board{6, 6}, Board{5, 8}, Board{7, 7}, Board{8, 8}}) {
    CHECK(answer_text(exact::first_tour({board})) == answer_text(plain_dfs::first_tour(board)));
  }
}

TEST_CASE("the exact solver gives the reference tours") {
  std::istringstream lines(test::read_data("first_tours.txt"));
  Board board;
  int boards = 0;
  for (std::string answer; lines >> board.rows >> board.columns >> answer; ++boards) {
    CAPTURE(board_name(board));
    CHECK(answer_text(exact::first_tour({board})) == answer);
  }
  CHECK(boards == 86);
}

TEST_CASE("all 676 boards are solved legally, and every proof is of format 1 and accepted") {
  int boards = 0;
  int tours = 0;
  for (const Board board : boards_up_to(676)) {
    CAPTURE(board_name(board));
    const std::optional<Tour> tour = exact::first_tour({board});
    ++boards;
    if (tour) {
      ++tours;
      CHECK(test::Referee(board.rows, board.columns).read(answer_text(tour)).is_tour());
    }
    const std::string proof = write_proof({board});
    CHECK(proof.starts_with("knight-proof 1\n"));
    const verify::Claim claim = verify::check_proof(proof);
    CHECK(Board{claim.rows, claim.columns} == board);
    CHECK(claim.answer == answer_text(tour));
  }
  CHECK(boards == 676);
  CHECK(tours == 571);
}

}  // namespace knight::detail
