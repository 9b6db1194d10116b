// Boards too large for exhaustive search. The checker's verdict on a proof is the reference.
// The counts of tours show only that the seeded puzzles were not all trivial.
#include <doctest/doctest.h>

#include <array>
#include <cstddef>
#include <optional>
#include <random>
#include <string>

#include "files.hpp"
#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "puzzles.hpp"
#include "referee.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"

namespace knight::detail::test {
namespace {

/// Returns whether it has a tour.
bool check_proved(const Puzzle& puzzle) {
  const std::string proof = write_proof(puzzle);
  INFO(proof.substr(0, proof.find("answer")));
  const std::optional<Tour> tour = exact::first_tour(puzzle);
  REQUIRE(verdict(proof) == "accepted: " + answer_text(tour));
  const bool has_lemma = proof.find("\nlemma ") != std::string::npos;
  const bool has_long_side = puzzle.board.rows > 26 || puzzle.board.columns > 26;
  CHECK(proof.starts_with("knight-proof 4") == has_lemma);
  if (has_long_side && !has_lemma) {
    CHECK(proof.starts_with("knight-proof 3"));
  }
  return tour.has_value();
}

}  // namespace

TEST_CASE("random puzzles with a long side get answers that the checker accepts") {
  constexpr std::array<Board, 8> boards{
      {{1, 30}, {27, 2}, {3, 40}, {4, 27}, {33, 4}, {5, 29}, {28, 9}, {30, 31}}};
  std::mt19937 random(1);
  int tours = 0;
  for (int round = 0; round < 300; ++round) {
    const Board board = boards[random() % boards.size()];
    const PuzzleKind kind{random() % 4, random() % 2 == 0 ? 0U : 12U, random() % 3 == 0,
                          random() % 3 == 0};
    tours += check_proved(random_puzzle(board, kind, random)) ? 1 : 0;
  }
  CHECK(tours > 50);
}

TEST_CASE("a closed tour with a fixed end is proved or refuted, whatever the colours") {
  std::mt19937 random(2);
  for (int round = 0; round < 300; ++round) {
    check_proved(random_puzzle({3 + round % 3, 27 + round % 2}, {3, 0, true, true}, random));
  }
  CHECK_FALSE(check_proved({.board = {4, 27}, .holes = {{2, 1}}, .end = {{1, 2}}, .closed = true}));
}

TEST_CASE("lane puzzles get proofs that the checker accepts, both of tours and of none") {
  std::mt19937 random(1);
  int tours = 0;
  int refuted = 0;
  for (int round = 0; round < 20; ++round) {
    ++(check_proved(lane_puzzle(random)) ? tours : refuted);
  }
  CHECK(tours > 0);
  CHECK(refuted > 0);
}

TEST_CASE("shaped boards get answers that the checker accepts") {
  std::mt19937 random(1);
  int tours = 0;
  for (const Shape shape : {Shape::triangle, Shape::diamond, Shape::ring, Shape::maze4,
                            Shape::maze8, Shape::holes1, Shape::holes10}) {
    tours += check_proved(shaped_puzzle(shape, 40, random)) ? 1 : 0;
  }
  CHECK(tours > 0);
}

TEST_CASE("boards with a side of four and holes get answers that the checker accepts") {
  std::mt19937 random(1);
  int tours = 0;
  for (int round = 0; round < 400; ++round) {
    const Board board{4, 6 + round % 25};
    const PuzzleKind kind{.most_holes = 6, .most_prefix = random() % 3};
    if (check_proved(random_puzzle(round % 2 == 0 ? board : transposed(board), kind, random))) {
      ++tours;
    }
  }
  CHECK(tours > 40);
}

TEST_CASE("the reference strips and drawn shapes are solved") {
  const auto puzzles =
      read_puzzles(read_data("strip_puzzles.txt") + read_data("narrow_puzzles.txt"));
  CHECK(puzzles.size() == 7);
  for (const AnsweredPuzzle& known : puzzles) {
    CHECK(answer_text(exact::first_tour(known.puzzle)) == known.answer);
  }
}

TEST_CASE("the hard reference puzzles get their answers, with proofs that the checker accepts") {
  const auto puzzles = read_puzzles(read_data("hard_puzzles.txt"));
  CHECK(puzzles.size() == 16);
  for (const AnsweredPuzzle& known : puzzles) {
    CHECK(verdict(write_proof(known.puzzle)) == "accepted: " + known.answer);
  }
}

TEST_CASE("large boards have short proofs") {
  const Tour dead_ends{{1, 2}, {1, 77}, {39, 40}, {78, 2}};
  for (const Puzzle& puzzle : {Puzzle{{100, 100}}, Puzzle{.board = {4, 100}, .closed = true},
                               Puzzle{{80, 80}, dead_ends}, Puzzle{{1, 10'000}}}) {
    const std::string proof = write_proof(puzzle);
    CHECK(proof.size() < std::size_t{4} << 20);
    CHECK(verdict(proof).starts_with(puzzle.board.rows == 100 ? "accepted: A1" : "accepted: imp"));
  }
}

TEST_CASE("boards with more vertices than 16 bits can count get legal tours") {
  for (const Board board : {Board{260, 260}, Board{3, 25'000}}) {
    const std::string tour = answer_text(exact::first_tour({board}));
    CHECK(Referee(board.rows, board.columns).read(tour).is_tour());
  }
}

TEST_CASE("stored proofs of format 3 are accepted") {
  for (const auto& file : data_files("proofs-v3")) {
    CAPTURE(file);
    CHECK(verdict(read_file(file)).starts_with("accepted"));
  }
}

}  // namespace knight::detail::test
