// `refute-starts` by brute force. With `assume` and `cut` alone, trying both cases of every edge
// refutes any graph that has no cycle through all vertices. So this succeeds if any steps could.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <random>
#include <string>
#include <vector>

#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "puzzles.hpp"
#include "reference_search.hpp"
#include "shell.hpp"
#include "solver/proof_writer.hpp"

namespace knight::detail::test {
namespace {

/// Knows nothing of the graph but which lines the checker takes.
class BlindProver {
 public:
  BlindProver(const Puzzle& puzzle, const std::optional<Tour>& claimed)
      : proof_(write_proof(puzzle)) {
    proof_.resize(proof_.find("answer"));
    proof_[proof_.find('\n') - 1] = '3';
    proof_ += fmt::format("answer {}\n", answer_text(claimed));
    const Tour squares = squares_of(puzzle);
    for (const Square square : squares) {
      cuts_.push_back("cut " + square_name(square));
      for (const Square other : squares) {
        if (square < other && is_move(square, other)) {
          assumptions_.push_back(
              fmt::format("assume {} {}", square_name(square), square_name(other)));
        }
      }
      assumptions_.push_back("assume * " + square_name(square));
      assumptions_.push_back("assume + " + square_name(square));
    }
  }

  bool refutes_every_smaller_start() {
    for (;;) {
      const std::string demand = verdict(proof_);
      const std::size_t heading = demand.find("refute-starts");
      if (heading == std::string::npos) {
        return true;
      }
      proof_ += demand.substr(heading, demand.find('\'', heading) - heading) + "\n";
      if (!refutes(0)) {
        return false;
      }
    }
  }

 private:
  bool takes(const std::string& line) {
    const std::string result = verdict(proof_ + line);
    const bool taken = contains(result, "expected '");
    proof_ += taken ? line + "\n" : "";
    return taken;
  }

  bool refutes(std::size_t decided) {
    if (std::ranges::any_of(cuts_, [this](const std::string& cut) { return takes(cut); })) {
      return true;
    }
    for (; decided < assumptions_.size(); ++decided) {
      if (takes(assumptions_[decided])) {
        return refutes(decided + 1) && refutes(decided + 1);
      }
    }
    return false;
  }

  std::string proof_;
  std::vector<std::string> cuts_{"cut", "cut *", "cut +"};
  std::vector<std::string> assumptions_;
};

}  // namespace

TEST_CASE("a set of starts can be refuted exactly if none of them has a tour") {
  constexpr std::array<Board, 6> boards{{{1, 1}, {2, 3}, {3, 3}, {3, 3}, {3, 4}, {4, 3}}};
  std::mt19937 random(1);
  int true_claims = 0;
  int false_claims = 0;
  for (int round = 0; round < 250; ++round) {
    const bool end = random() % 2 == 0;
    const PuzzleKind kind{random() % 5, 0, end, end && random() % 2 == 0};
    const Puzzle puzzle = random_puzzle(boards[random() % boards.size()], kind, random);
    std::vector<std::optional<Tour>> claims;  // The first of them is true.
    for (const Square start : squares_of(puzzle)) {
      if (const std::optional<Tour> tour = first_by_exhaustion(with_prefix(puzzle, {start}))) {
        claims.push_back(tour);
      }
    }
    claims.emplace_back();
    for (const std::optional<Tour>& claim : claims) {
      INFO(write_proof(puzzle), "claimed: ", answer_text(claim));
      const bool is_true = claim == claims[0];
      REQUIRE(BlindProver(puzzle, claim).refutes_every_smaller_start() == is_true);
      ++(is_true ? true_claims : false_claims);
    }
  }
  CHECK(true_claims == 250);
  CHECK(false_claims > 100);
}

}  // namespace knight::detail::test
