#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>
#include <string_view>

#include "shell.hpp"
#include "terminal.hpp"

namespace knight::detail::test {
namespace {

/// A script that verifies the reference table after `change` has filtered it.
std::string verify_changed(std::string_view change, std::string_view options = "") {
  return fmt::format(R"(grep -v -e ^Sc -e '^$' "$DATA/all_boards.out" >answers
      sed 1d "$DATA/all_boards.in" | paste -d' ' - answers | {} | knight verify --table - {})",
                     change, options);
}

}  // namespace

TEST_CASE("a listed table is proved, however it was typed or exported") {
  const std::string plain = output_of(verify_changed("cat"));
  check_says(plain, {"91", "12 with a tour", "79 impossible", "every board", "26 squares"});
  for (const std::string change :
       {"tr ' ' ,", "tr ' ' '\\t'", "sed 's/ /x/'", "sed 's/ / \u00D7 /'", "sed 's/ /x/; s/ /: /'",
        R"(sed 's/[^ ]*/"&"/g; s/ /;/g')", "tr A-Z a-z", "tr a-z A-Z", "sed 's/$/,,\r/'",
        R"({ printf '\357\273\277'; cat; })", "iconv -t UTF-16", "sed G", "sort -r",
        "{ echo My table; echo p,q,answer; cat; }",
        "{ echo 'Up to 26 (from A1)'; echo p,q,tour or impossible; cat; }",
        "sed 's/[A-Z][0-9]/& /g'", R"(sed 's/\([0-9]\)\([A-Z]\)/\1->\2/g')", "sed 's/A1.*/[&]/'",
        "{ echo Boards from 1 to 26 squares, up to 5x5; cat; }"}) {
    CAPTURE(change);
    CHECK(output_of(verify_changed(change)) == plain);
  }
}

TEST_CASE("the summary of a listed table names the boards that it lacks") {
  check_says(output_of(verify_changed("grep -v -e '^7 3' -e '^1 2 '", "--partial")),
             {"89", "2 are missing", "with a tour: 7x3\n", "impossible: 1x2\n"});
  check_says(output_of(verify_changed("grep -v '^1 2 '")), {"1 is missing: 1x2\n"});
  check_says(output_of("echo 26 26 $(knight solve 26) | knight verify --table -"),
             {"676 squares", "675", "with a tour: 1x1 3x4 4x3", "impossible: 1x2 2x1"});
}

TEST_CASE("a table that lacks a tour is rejected, unless it is said to be partial") {
  const auto lacks = [](std::string_view change, std::string_view boards) {
    check_refused(verify_changed(change), fmt::format("a tour: {}; --partial", boards), 1);
    CHECK(output_of(verify_changed(change, "--partial")).starts_with("Proved every entry"));
  };
  lacks("grep impossible", "1x1 3x4 4x3 4x5 5x4 3x7 7x3 3x8 4x6 6x4 8x3 5x5");
  lacks("grep -v '^7 3'", "7x3");
  lacks("grep -v -e impossible -e '^5 5'", "5x5");  // What is left ends at 24 squares.
  lacks("head -n 26", "3x4 4x3 4x5 5x4 3x7 7x3 3x8 4x6 6x4 8x3 5x5");
  lacks("{ cat; echo 4 7 $(knight solve 4 7); }", "3x9 9x3 7x4");
  for (const std::string whole :
       {"grep -v impossible", "awk '$1 * $2 <= 12'", "grep '^5 5'", "sed -n '/^2 2 /{p;p;}'"}) {
    CHECK(output_of(verify_changed(whole)).starts_with("Proved every entry"));
  }
  check_refused("knight verify --partial", "--partial requires --table");
}

TEST_CASE("with no operand, verify checks the built-in tables only if stdin cannot be meant") {
  const Terminal terminal;
  for (const std::string& script :
       {"knight verify <" + terminal.path(), std::string("knight verify </dev/null"),
        std::string("echo | knight verify --built-in")}) {
    CHECK(output_of(script).starts_with("Proved all "));
  }
  for (const std::string script :
       {"echo forged | knight verify", "true | knight verify",
        R"(knight verify <"$DATA/sample.in")", "mkfifo silent; knight verify 0<>silent"}) {
    check_refused(script, "- for a proof on stdin, or --built-in");
  }
  CHECK(output_of("knight verify 2>/dev/null; cat", "unread") == "unread");
  check_refused("knight verify --built-in a.proof", "excludes");
  check_refused("knight verify --built-in --table a", "excludes");
}

TEST_CASE("knight verify proves the built-in tables, and catches a wrong entry in either") {
  CHECK(output_of("knight verify --built-in").starts_with("Proved all "));

  const Outcome wrong = shell(R"("$VARIANTS/wrong/knight" verify --built-in)");
  INFO(wrong);
  CHECK(wrong.status == 1);
  CHECK(wrong.out.empty());
  check_says(wrong.err, {"3x4", "knight_answer", "square 2", "3x4", "knight_cursor", "square 2",
                         "4x5", "knight::lookup", "square 2", "C2E1"});
}

TEST_CASE("a wrong entry is rejected with its line, its board and the cause") {
  const auto rejects = [](std::string_view change, Facts facts) {
    const Outcome outcome = shell(verify_changed(change));
    INFO(outcome);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.empty());
    check_says(outcome.err, facts);
  };
  rejects("sed 's/^4 5 .*/4 5 A1C2E1D3B4A2C1E2D4B3D2B1A3C4E3D1B2A4C3E4/'",
          {"line 52", "4x5", "not the first", "square 2", "C2", "B3"});
  rejects("sed 's/^4 3 .*/4 3 impossible/'", {"line 50", "4x3", "A1B3C1"});
  rejects("{ cat; echo 2 3 A1; echo 1 1 none; }", {"line 92", "2x3", "line 93", "1x1", "neither"});
}

TEST_CASE("a list that cannot be read is refused") {
  check_refused(verify_changed("sed '5s/ [^ ]*$//'"), "line 5: the answer is missing");
  check_refused(verify_changed("sed '5s/$/ ok/'"), "line 5: ");
  check_refused(verify_changed("sed '5s/^1/27/'"), "line 5: p (rows): '27'");
  check_refused(verify_changed("sed '1s/^1/l/'"), "line 1: p (rows)");
  for (const std::string first :
       {"(4,3) B1C3", "l 2 B1A2", "-4 3 none", "Board 3x4: no tour", "Board 2 2 A1B2 (checked)",
        "size (3,4) none", "p=3 q=4 answer=impossible"}) {
    check_refused(verify_changed("{ echo '" + first + "'; cat; }"), "line 1: p (rows)");
  }
  check_refused(verify_changed("sed '5s/.*/note/'"), "line 5: p (rows)");
  check_refused("echo p q answer | knight verify --table -", "empty");
  for (const std::string other_form :
       {"awk '{ print $3, $1, $2 }'", R"(awk '{ print $3 "," $1 "x" $2 }')", "cut -d' ' -f3"}) {
    check_refused(verify_changed(other_form), "does not begin with p and q");
  }
  check_refused(R"(knight verify --table "$DATA/sample.out")", "'knight check INPUT OUTPUT'");
  check_refused("knight cases --count 4000 | knight-lookup >out; knight verify --table out",
                "knight check");
  check_refused("yes 2>&- | knight verify --table -", "at most");
  check_refused("knight verify --table /dev/zero", "at most");
  check_refused("echo 1 1 A1 | knight verify -", "a table is given with --table");
  check_refused("knight verify --table a b", "excludes");
}

}  // namespace knight::detail::test
