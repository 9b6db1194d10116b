#include <doctest/doctest.h>

#include "files.hpp"
#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "puzzles.hpp"
#include "reasons/obstacle.hpp"
#include "reference_search.hpp"
#include "shell.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"

namespace knight::detail::test {
namespace {

std::string header_of(const std::string& proof) { return proof.substr(0, proof.find("answer")); }

}  // namespace

TEST_CASE("the reference puzzles are solved, and their proofs accepted") {
  const auto puzzles = read_puzzles(read_data("puzzles.txt") + read_data("slow_puzzles.txt"));
  CHECK(puzzles.size() == 160);
  for (const AnsweredPuzzle& known : puzzles) {
    CHECK(verdict(write_proof(known.puzzle)) == "accepted: " + known.answer);
  }
}

TEST_CASE("stored proofs of format 2 are accepted") {
  for (const auto& file : data_files("proofs-v2")) {
    CAPTURE(file);
    CHECK(verdict(read_file(file)).starts_with("accepted"));
  }
}

TEST_CASE("random puzzles: the solver, its proof and the obstacles agree with exhaustive search") {
  std::mt19937 random(1);
  int tours = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = small_puzzle(random);
    const std::string proof = write_proof(puzzle);
    CAPTURE(proof);
    const std::optional<Tour> first = first_by_exhaustion(puzzle);
    REQUIRE(exact::first_tour(puzzle) == first);
    REQUIRE(verdict(proof) == "accepted: " + answer_text(first));
    REQUIRE(proof.starts_with(is_plain(puzzle) ? "knight-proof 1" : "knight-proof 2"));
    REQUIRE(!(first && find_obstacle(puzzle)));
    tours += first ? 1 : 0;
  }
  CHECK(tours > 300);
}

TEST_CASE("a proof fails under a changed claim or other constraints, if that makes it false") {
  std::mt19937 random(3);
  int false_claims = 0;
  for (int round = 0; round < 1500; ++round) {
    const Puzzle puzzle = small_puzzle(random);
    const std::string proof = write_proof(puzzle);
    const std::string answer = answer_text(exact::first_tour(puzzle));
    const std::string steps = proof.substr(proof.find('\n', proof.find("answer")));
    std::vector<Puzzle> others(6, puzzle);
    others[0].holes.clear();
    others[1].prefix.clear();
    others[2].prefix.resize(puzzle.prefix.size() / 2);
    others[3].end.reset();
    others[4].end = squares_of(puzzle)[random() % square_count(puzzle)];
    others[5].closed = !puzzle.closed;
    for (const Puzzle& other : others) {
      const std::string their_answer = answer_text(exact::first_tour(other));
      if (their_answer != answer) {
        ++false_claims;
        for (const std::string& forged :
             {fmt::format("{}answer {}{}", header_of(write_proof(other)), answer, steps),
              fmt::format("{}answer {}{}", header_of(proof), their_answer, steps)}) {
          REQUIRE_MESSAGE(verdict(forged).starts_with("rejected"), forged);
        }
      }
    }
  }
  CHECK(false_claims > 1000);
}

TEST_CASE("constraints that make no sense are rejected") {
  const auto with = [](std::string_view lines, int version = 2) {
    return verdict(
        fmt::format("knight-proof {}\nboard 3 3\n{}\nanswer impossible\nend\n", version, lines));
  };
  check_says(with("holes B2", 1), {"rejected", "line 3", "'answer'"});
  check_says(with("closed\nholes B2"), {"rejected", "line 4", "'answer'"});
  check_says(with("holes B2B2"), {"rejected", "line 3", "twice"});
  check_says(with("holes *"), {"rejected", "line 3", "square"});
  check_says(with("holes A1\nprefix A1"), {"rejected", "line 4", "hole"});
  check_says(with("holes A1\nlast A1"), {"rejected", "line 4", "hole"});
  check_says(with("prefix A1A2"), {"rejected", "line 3", "not a knight's move"});
  check_says(with("last A1B3"), {"rejected", "line 3", "not that of a square"});
}

}  // namespace knight::detail::test
