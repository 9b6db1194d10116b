// The checker must be able to fail: nothing here may get a false claim past it.
#include "verify/checker.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "files.hpp"
#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "shell.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"

namespace knight::detail::test {
namespace {

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  return text.replace(text.find(old), old.size(), fresh);
}

std::string stored(std::string_view board) {
  return read_data(fmt::format("proofs-v1/{}.proof", board));
}

}  // namespace

TEST_CASE("stored proofs of format 1 are accepted, also as Windows saves them") {
  for (const auto& file : data_files("proofs-v1")) {
    CAPTURE(file);
    const std::string proof = read_file(file);
    const verify::Claim claim = verify::check_proof(proof);
    const Board board{claim.rows, claim.columns};
    CHECK(board_name(board) == file.stem().string());
    CHECK(claim.answer == answer_text(exact::first_tour({board})));
    CHECK(verdict(fmt::format("\uFEFF{}\r\n\r\n", fmt::join(lines_of(proof), " \r\n"))) ==
          verdict(proof));
  }
}

TEST_CASE("count applies its edges in the order of its members") {
  CHECK(verdict(read_data("proof-order/order_accepted.proof")).starts_with("accepted"));
  CHECK(verdict(read_data("proof-order/order_rejected.proof")).starts_with("rejected"));
  CHECK(verdict(read_data("proof-order/link_before_entry.proof")).starts_with("accepted"));
}

TEST_CASE("a proof by hand that cuts several squares is accepted") {
  std::string steps;
  for (std::size_t start = 0; start < 16; ++start) {
    steps +=
        fmt::format("refute 1 {}\ncut B2 B3 C2 C3 *\n", square_name(square_at(Board{4, 4}, start)));
  }
  CHECK(verdict(claiming({4, 4}, "impossible", steps + "end")) == "accepted: impossible");
}

TEST_CASE("only a set of starts has an entry, and only version 3 has sets") {
  const std::string proof = read_data("proofs-v3/4x27-closed-end.proof");
  CHECK(
      contains(verdict(replaced(proof, "refute-starts A1", "refute 1 A1")), "'refute-starts A1'"));
  CHECK(contains(verdict(claiming({3, 3}, "impossible", "refute-starts A1")), "'refute 1 A1'"));
  std::string after_sets = read_data("proofs-v3/4x28-end.proof");
  after_sets.insert(after_sets.find('\n', after_sets.find("refute ")), "\ncount +");
  CHECK(contains(verdict(after_sets), "not that of a square"));
}

TEST_CASE("a legal tour that is not first is rejected") {
  const std::string first = "A1B3C1A2B4D3E1C2D4E2C3A4B2D1E3C4A3B1D2E4";
  CHECK(verdict(replaced(stored("4x5"), first, "A1C2E1D3B4A2C1E2D4B3D2B1A3C4E3D1B2A4C3E4"))
            .starts_with("rejected: board 4x5, line 4: expected 'refute 2 B3'"));
  // The first tour, backwards.
  CHECK(contains(verdict(claiming({4, 3}, "C4B2A4C3B1A3C2B4A2C1B3A1")), "expected 'refute 1 A1'"));
  // Only the last three squares differ, and every refutation up to there still holds.
  CHECK(contains(verdict(replaced(write_proof({Board{3, 7}}), "D3B2D1F2\n", "D3F2D1B2\n")),
                 "expected 'refute 19 B2'"));
}

TEST_CASE("a false 'impossible' is rejected") {
  CHECK(contains(verdict(claiming({3, 4}, "impossible")), "line 4: expected 'refute 1 A1'"));
  CHECK(contains(verdict(claiming({1, 1}, "impossible", "refute 1 A1\ncount A1\nend\n")),
                 "A1 completes a tour"));
}

TEST_CASE("an illegal tour is rejected") {
  const auto rejection = [](std::string_view answer) { return verdict(claiming({4, 3}, answer)); };
  CHECK(rejection("A1B3C1A2B4C2A3B1C3A4C4B2") ==
        "rejected: board 4x3, line 3: A4 to C4 is not a knight's move");
  CHECK(contains(rejection("A1B3C1A2B4C2A3B1C3A4B2A4"), "A4 comes twice"));
  CHECK(contains(rejection("A1B3C1A2B4C2A3B1C3A4B2"), "each of the 12 squares"));
  CHECK(contains(rejection("A1B3C1A2B4C2A3B1C3A4B2*"), "not that of a square"));
  for (const std::string last : {"D1", "C5", "C0", "C04", "c4", "C", "C18446744073709551620"}) {
    CHECK(contains(rejection("A1B3C1A2B4C2A3B1C3A4B2" + last), "not that of a square"));
  }
}

TEST_CASE("the first and the last move are checked too") {
  CHECK(contains(verdict(claiming({1, 2}, "A1B1")), "A1 to B1 is not a knight's move"));
  CHECK(contains(verdict(claiming({3, 3}, "A1B3C1A2C3B1A3C2B2")), "C2 to B2 is not a knight's"));
  CHECK(contains(verdict(claiming({3, 3}, "B2A1B3C1A2C3B1A3C2")), "B2 to A1 is not a knight's"));
}

TEST_CASE("every jump that is no knight's move is rejected, and no other") {
  const Board board{5, 4};
  for (std::size_t from = 0; from < area(board); ++from) {
    for (std::size_t to = 0; to < area(board); ++to) {
      if (from == to) {
        continue;
      }
      Tour squares{square_at(board, from), square_at(board, to)};
      for (std::size_t other = 0; other < area(board); ++other) {
        if (other != from && other != to) {
          squares.push_back(square_at(board, other));
        }
      }
      const std::string jump =
          fmt::format("{} to {} is not", square_name(squares[0]), square_name(squares[1]));
      CAPTURE(jump);
      CHECK(contains(verdict(claiming(board, answer_text(squares))), jump) ==
            (std::ranges::count(knight_moves, squares[1] - squares[0]) == 0));
    }
  }
}

TEST_CASE("every smaller start must be refuted") {
  const std::string from_a2 =
      answer_text(exact::first_tour(with_prefix(Puzzle{Board{3, 4}}, {{0, 1}})));
  CHECK(contains(verdict(claiming({3, 4}, from_a2)), "expected 'refute 1 A1'"));
  const std::string proof = stored("4x4");
  CHECK(contains(verdict(proof.substr(0, proof.find("refute 1 D4")) + "end\n"),
                 "expected 'refute 1 D4'"));
}

TEST_CASE("another board's proof is rejected") {
  CHECK(verdict(replaced(stored("4x5"), "board 4 5", "board 5 4"))
            .starts_with("rejected: board 5x4"));
  CHECK(verdict(replaced(stored("3x3"), "board 3 3", "board 3 4"))
            .starts_with("rejected: board 3x4"));
  CHECK(verdict(replaced(stored("4x4"), "board 4 4", "board 4 5"))
            .starts_with("rejected: board 4x5"));
}

TEST_CASE("a proof cut short anywhere is not accepted") {
  const std::string proof = stored("3x7");
  for (std::size_t size = 0; size + 1 < proof.size(); ++size) {
    CAPTURE(size);
    const std::string result = verdict(proof.substr(0, size));
    CHECK((result.starts_with("rejected") || result.starts_with("unreadable")));
  }
}

TEST_CASE("a missing or altered refutation is rejected") {
  const auto with = [](std::string_view fresh) {
    return verdict(replaced(stored("4x5"), "refute 14 C4\ncount D1 E4\n", fresh));
  };
  CHECK(contains(with(""), "line 10: expected 'refute 14 C4'"));
  CHECK(contains(with("refute 13 C4\ncount D1 E4\n"), "expected 'refute 14 C4'"));
  CHECK(contains(with("refute 14 C4\n"), "is unfinished"));
  CHECK(contains(with("refute 14 C4\ncount E4\n"), "line 12: 'refute 14 C4' is unfinished"));
  CHECK(contains(with("refute 14 C4\ncount D2\n"), "line 11: the set needs 2 edges and can get 3"));
  CHECK(contains(with("refute 14 C4\ncount E4 E4\n"), "E4 comes twice"));
  CHECK(contains(with("refute 14 C4\ncut\n"), "too few pieces"));
  CHECK(contains(with("refute 14 C4\nassume A1 B3\n"), "open edge"));
  CHECK(contains(with("refute 14 C4\nassume D2 E4\ncount D1 E4\n"), "is unfinished"));
  CHECK(contains(verdict(stored("4x5") + "end\n"), "nothing after it"));
}

TEST_CASE("text that is no proof, or past a limit, is refused") {
  CHECK(verdict("").starts_with("unreadable: line 1: not a proof"));
  CHECK(contains(verdict("knight-proof 5\n"), "unreadable: line 1: not a proof"));
  for (const std::string sides :
       {"27 1", "0 4", "-1 4", "4", "4294967300 3", "18446744073709551620 3"}) {
    CHECK(verdict("knight-proof 1\nboard " + sides)
              .starts_with("unreadable: line 2: expected 'board P Q'"));
  }
  CHECK(contains(verdict(stored("1x1") + std::string(1 << 20, '\n')), "limit of 1 MiB"));
  const std::string second = replaced(stored("1x1"), "proof 1", "proof 2");
  CHECK(verdict(second + std::string(1 << 20, '\n')) == "accepted: A1");
  CHECK(contains(verdict(second + std::string(16 << 20, '\n')), "limit of 16 MiB"));
  const std::string third = replaced(stored("1x1"), "proof 1", "proof 3");
  CHECK(verdict(third + std::string(16 << 20, '\n')) == "accepted: A1");
  CHECK(contains(verdict(third + std::string(64 << 20, '\n')), "limit of 64 MiB"));
  for (const std::string sides : {"10001 1", "101 100", "0 4", "4294967296 4294967296"}) {
    CHECK(contains(verdict("knight-proof 3\nboard " + sides), "with 1 to 10000 squares"));
  }

  const Tour tour = exact::first_tour({Board{26, 26}}).value();
  std::string nested = "refute 1 A1\n";
  for (std::size_t i = 0; i <= verify::formats[0].most_open_assumptions; ++i) {
    nested += fmt::format("assume {} {}\n", square_name(tour[i]), square_name(tour[i + 1]));
  }
  CHECK(verdict(claiming({26, 26}, "impossible", nested)) ==
        "unreadable: board 26x26, line 69: more than 64 assumptions are open at once");

  std::string idle = "knight-proof 3\nboard 100 100\nanswer impossible\nrefute-starts A1\n";
  for (std::size_t rules = 0; rules <= 400'000; ++rules) {
    idle += "count\n";
  }
  CHECK(verdict(idle) ==
        "unreadable: board 100x100, line 400005: more than 400000 rules are applied");
}

}  // namespace knight::detail::test
