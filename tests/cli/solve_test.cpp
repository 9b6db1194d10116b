#include <doctest/doctest.h>
#include <fmt/format.h>

#include "shell.hpp"

namespace knight::test {

TEST_CASE("knight solve prints the first tour, or the first from a start") {
  CHECK(shell("knight solve 4 3") == Outcome{0, "A1B3C1A2B4C2A3B1C3A4B2C4\n", ""});
  CHECK(shell("knight solve 010 04").out.starts_with("A1B3A5B7A9C8D10B9"));
  const Outcome from_c4 = shell("knight solve 8 8 --start C4");
  CHECK(from_c4.out.starts_with("C4A3B1"));
  CHECK(shell("knight solve 8 8 --start c4") == from_c4);
  CHECK(shell("knight solve 8 8 --start 4,3") == from_c4);
  CHECK(shell("knight solve --start '4, 3' 8 8") == from_c4);
}

TEST_CASE("knight solve says why there is no tour") {
  CHECK(shell("knight solve 3 3") == Outcome{1, "impossible\n",
                                             "knight solve: 3x3 has no tour from any square: no "
                                             "move leads to or from the centre, B2\n"});
  const Outcome outcome = shell("knight solve 25 25 --start B1");
  CHECK(outcome.status == 1);
  CHECK(outcome.out == "impossible\n");
  CHECK(contains(outcome.err, "no tour from B1: every move changes colour"));
}

TEST_CASE("knight solve refuses bad arguments") {
  check_refused("knight solve 27 3",
                "P (rows): '27' is not a whole number from 1 to 26; 'knight tour'");
  for (const std::string side : {"0", "-1", "0x10", "1,0", "4.5", "''", "18446744073709551620"}) {
    check_refused("knight solve 3 " + side, "knight solve: Q (columns): '");
  }
  for (const std::string start : {"''", "C", "4", "C4D", "C-4", "4,", "0,1", "9,1", "1,2,3"}) {
    check_refused("knight solve 8 8 --start " + start, "knight solve: --start: ");
  }
  check_refused("knight solve 8 5 --start F1", "off the 8x5 board, which runs from A1 to E8");
  check_refused("knight solve 8", "Q is required");
  check_refused("knight solve 8 8 >/dev/full", "stdout: cannot write");
  check_refused("knight solve 3 3 >/dev/full", "stdout: cannot write");
}

TEST_CASE("knight verify accepts what knight prove writes") {
  CHECK(shell("knight prove 4 3 >a && knight prove 4 4 | knight verify a -") ==
        Outcome{0,
                "a: proved: the first tour of 4x3 is A1B3C1A2B4C2A3B1C3A4B2C4\nstdin: proved: 4x4 "
                "has no tour\n",
                ""});
  check_refused("knight prove 3 27", "from 1 to 26");
  check_refused("knight prove 8 8 >/dev/full", "stdout: cannot write");
}

TEST_CASE("knight verify tells a bad proof from no proof") {
  check_refused("knight prove 8 8 | sed 4,5d | knight verify -",
                "stdin: rejected: board 8x8, line 4: expected", 1);
  check_refused(R"(knight verify "$DATA/sample.in")", "line 1: not a proof");
  check_refused("knight verify /dev/zero", "larger than the limit of 1 MiB");
  check_refused("knight verify missing", "missing: cannot open");
  check_refused("knight verify .", "cannot read");
  const Outcome mixed = shell("knight prove 3 3 >good; sed 5d good >bad; knight verify bad good");
  CHECK(mixed.status == 1);
  CHECK(mixed.out == "good: proved: 3x3 has no tour\n");
}

TEST_CASE("knight verify reads exactly the files that are named") {
  for (const std::string name : {"[]", "[a]", "[a,b]", "{}", "%%", "verify", "tour", "./++"}) {
    CAPTURE(name);
    CHECK(shell(fmt::format("knight prove 3 3 >'{0}'; knight verify '{0}'", name)) ==
          Outcome{0, name + ": proved: 3x3 has no tour\n", ""});
  }
  CHECK(shell("knight prove 3 3 >-x; knight verify -- -x").out == "-x: proved: 3x3 has no tour\n");
  check_refused("knight verify ''", "cannot open");
  check_refused("knight verify --fast", "not expected");
  check_refused("knight verify ++", "'++' is not understood");
  check_refused("knight check in out ++", "'++' is not understood", 3);
}

TEST_CASE("knight verify proves the built-in tables, and catches a wrong entry in either") {
  const Outcome right = shell("knight verify");
  CHECK(right.status == 0);
  CHECK(right.out.starts_with("Proved all "));

  const Outcome wrong = shell("'" KNIGHT_WITH_WRONG_TABLES "' verify");
  INFO(wrong);
  CHECK(wrong.status == 1);
  CHECK(wrong.out.empty());
  CHECK(contains(
      wrong.err,
      "board 4x5, line 3 of its proof: knight::lookup is wrong: from square 2 it has 'C2E1"));
  CHECK(
      contains(wrong.err, "board 3x4, line 3 of its proof: knight_answer is wrong: from square 2"));
  CHECK(
      contains(wrong.err, "board 3x4, line 3 of its proof: knight_cursor is wrong: from square 2"));
}

}  // namespace knight::test
