// Seeded attempts to get a false claim past the checker.
#include <doctest/doctest.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <random>
#include <span>

#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "reference_search.hpp"
#include "shell.hpp"
#include "solver/proof_writer.hpp"
#include "tablegen/lexicographic_dfs.hpp"

namespace knight::detail::test {
namespace {

constexpr std::array<Board, 4> forged_boards{{{3, 4}, {4, 3}, {4, 5}, {3, 7}}};

std::string random_step(Board board, std::mt19937& random) {
  const std::size_t rule = random() % 8;
  std::string step = rule < 3 ? "assume" : std::array{"count", "cut"}[rule / 7];
  for (std::size_t left = rule < 3 ? 2 : random() % 6; left > 0; --left) {
    const std::size_t vertex = random() % (area(board) + 2);
    step += " " + (vertex < area(board) ? square_name(square_at(board, vertex))
                                        : std::array{"*", "+"}[vertex - area(board)]);
  }
  return step;
}

/// The same, or a line of format 4.
std::string random_step_or_lemma(Board board, std::mt19937& random) {
  const std::size_t kind = random() % 8;
  if (kind > 2) {
    return random_step(board, random);
  }
  if (kind > 0) {
    return fmt::format("apply {}", 1 + random() % 4);
  }
  std::string line = "lemma";
  for (std::size_t left = 1 + random() % 3; left > 0;) {
    const Square from = square_at(board, random() % area(board));
    const Square to = from + knight_moves[random() % knight_moves.size()];
    if (has({board}, to)) {
      line += " " + square_name(from) + (random() % 2 == 0 ? "=" : "/") + square_name(to);
      --left;
    }
  }
  return line;
}

/// Proofs of `impossible` and of each later tour from A1. They hold up to their last line, which
/// is the heading that would refute a beginning of the first tour.
std::vector<std::string> forgeries(Board board) {
  const std::vector<Tour> tours = tours_from({board}, {Square{}});
  const std::vector<std::string> true_lines = lines_of(write_proof({board}));
  std::vector<std::string> proofs{claiming(board, "impossible", "refute 1 A1\n")};
  proofs.push_back(fmt::format("knight-proof 4\nboard {}answer impossible\nrefute-starts A1\n",
                               case_line(board)));
  for (const Tour& later : std::span(tours).subspan(1)) {
    const auto fork = std::ranges::mismatch(tours[0], later).in1;
    const auto place = static_cast<int>(fork - tours[0].begin()) + 1;
    std::string steps;
    for (const std::string& line : std::span(true_lines).subspan(3)) {
      if (line == "end" || (line.starts_with("refute") && std::stoi(line.substr(7)) > place)) {
        break;
      }
      steps += line + "\n";
    }
    steps += fmt::format("refute {} {}\n", place, square_name(*fork));
    proofs.push_back(claiming(board, answer_text(later), steps));
  }
  return proofs;
}

}  // namespace

TEST_CASE("no sequence of valid steps refutes a path that has a tour") {
  std::mt19937 random(1);
  int valid_steps = 0;
  int lemmas_applied = 0;
  for (const Board board : forged_boards) {
    const std::vector<std::string> proofs = forgeries(board);
    for (std::size_t round = 0; round < 40; ++round) {
      std::string proof = proofs[round % 4 == 0 ? 1 : round % proofs.size()];
      REQUIRE(contains(verdict(proof), "is unfinished"));
      for (int attempt = 0; attempt < 400; ++attempt) {
        const std::string longer = proof + random_step_or_lemma(board, random) + "\n";
        const std::string result = verdict(longer);
        // The checker asks for the next part only when it takes this refutation to be complete.
        REQUIRE_MESSAGE(
            !(contains(result, "expected 'refute") || contains(result, "expected 'end'")), longer);
        if (contains(result, "is unfinished")) {
          lemmas_applied += longer.substr(proof.size()).starts_with("apply") ? 1 : 0;
          proof = longer;
          ++valid_steps;
        }
      }
    }
  }
  CHECK(valid_steps > 2000);
  CHECK(lemmas_applied > 50);
}

TEST_CASE("mutated proofs never get a false claim accepted") {
  std::mt19937 random(2);
  int accepted = 0;
  for (const Board board : forged_boards) {
    const std::string truth = answer_text(plain_dfs::first_tour(board));
    std::vector<std::string> proofs = forgeries(board);
    for (std::string& proof : proofs) {
      proof += "cut\nend\n";
    }
    proofs.push_back(write_proof({board}));
    for (int round = 0; round < 4000; ++round) {
      std::vector<std::string> lines = lines_of(proofs[random() % proofs.size()]);
      for (std::size_t changes = 1 + random() % 2; changes > 0; --changes) {
        // Mostly near the end, where a forgery lacks its argument.
        const std::size_t reach = round % 4 == 0 ? lines.size() : 2;
        std::string& line = lines[lines.size() - 1 - random() % reach];
        const std::array mutants{std::string(), random_step(board, random),
                                 lines[random() % lines.size()],
                                 fmt::format("{}\n{}", random_step(board, random), line)};
        line = mutants[random() % mutants.size()];
      }
      if (const std::string result = verdict(fmt::format("{}", fmt::join(lines, "\n")));
          result.starts_with("accepted")) {
        ++accepted;
        REQUIRE(result == "accepted: " + truth);
      }
    }
  }
  CHECK(accepted > 0);  // Harmless mutations get through, so the comparison above does run.
}

}  // namespace knight::detail::test
