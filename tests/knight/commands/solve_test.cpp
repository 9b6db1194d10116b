#include <doctest/doctest.h>
#include <fmt/format.h>

#include "shell.hpp"

#include <string>

namespace knight::detail::test {

TEST_CASE("knight solve prints the first tour, or the first from a start") {
  CHECK(shell("knight solve 4 3") == Outcome{0, "A1B3C1A2B4C2A3B1C3A4B2C4\n", ""});
  CHECK(output_of("knight solve 010 04").starts_with("A1B3A5B7A9C8D10B9"));
  const std::string from_c4 = output_of("knight solve 8 8 --start C4");
  CHECK(from_c4.starts_with("C4A3B1"));
  CHECK(output_of("knight solve 8 8 --start c4") == from_c4);
  CHECK(output_of("knight solve 8 8 --start 4,3") == from_c4);
  CHECK(output_of("knight solve --start '4, 3' 8 8") == from_c4);
}

TEST_CASE("knight solve says why there is no tour") {
  check_impossible("knight solve 3 3", {"3x3", "any square", "centre", "B2"});
  check_impossible("knight solve 25 25 --start B1", {"from B1", "colour"});
}

TEST_CASE("knight solve refuses bad arguments") {
  for (const std::string board : {"1001 1000", "1 1000001", "1000000", "99999999999"}) {
    check_refused("knight solve " + board, "the limit is 1000000 squares, and 'knight tour'");
  }
  for (const std::string side : {"0", "-1", "0x10", "1,0", "4.5", "''", "18446744073709551620"}) {
    check_refused("knight solve 3 " + side, "knight solve: Q (columns): '");
  }
  for (const std::string start : {"''", "C", "4", "C4D", "C-4", "4,", "0,1", "9,1", "1,2,3"}) {
    check_refused("knight solve 8 8 --start " + start, "knight solve: --start: ");
  }
  check_refused("knight solve 8 5 --start F1", "off the 8x5 board, which runs from A1 to E8");
  check_refused("knight solve", "give the board");
  check_refused("knight solve 8 8 >/dev/full", "stdout: cannot write");
  check_refused("knight solve 3 3 >/dev/full", "stdout: cannot write");
}

TEST_CASE("knight verify accepts what knight prove writes") {
  check_says(output_of("knight prove 4 3 >a && knight prove 4 4 | knight verify a -"),
             {"a: proved", "4x3", "A1B3C1A2B4C2A3B1C3A4B2C4\n", "stdin: proved", "4x4", "no tour"});
  check_refused("knight prove 100 101", "the limit is 10000 squares");
  check_refused("knight prove 8 8 >/dev/full", "stdout: cannot write");
}

TEST_CASE("knight verify tells a bad proof from no proof") {
  check_refused("knight prove 8 8 | sed 4,5d | knight verify -",
                "stdin: rejected: board 8x8, line 4: expected", 1);
  check_refused(R"(knight verify "$DATA/sample.in")", "line 1: not a proof");
  check_refused("knight verify /dev/zero", "not a proof");
  check_refused("{ echo knight-proof 2; yes; } 2>&- | knight verify -", "limit of 16 MiB");
  check_refused("knight verify missing", "missing: cannot open");
  check_refused("knight verify .", "cannot read");
  const Outcome mixed = shell("knight prove 3 3 >good; sed 5d good >bad; knight verify bad good");
  CHECK(mixed.status == 1);
  CHECK(mixed.out.starts_with("good: proved"));
  CHECK(contains(mixed.err, "bad: rejected"));
}

TEST_CASE("knight verify reads exactly the files that are named") {
  for (const std::string name :
       {"[]", "[a]", "[a,b]", "{}", "%%", "verify", "tour", "++", "[[aa]]"}) {
    CAPTURE(name);
    CHECK(output_of(fmt::format("knight prove 3 3 >'{0}'; knight verify '{0}'", name))
              .starts_with(name + ": proved"));
  }
  CHECK(output_of("knight prove 3 3 >-x; knight verify -- -x").starts_with("-x: proved"));
  check_says(output_of("knight prove 3 3 >a; cp a ./-x; knight verify a -- -x"),
             {"a: proved", "-x: proved"});
  check_refused("knight verify ''", "cannot open");
  check_refused("knight verify --fast", "not expected");
}

}  // namespace knight::detail::test
