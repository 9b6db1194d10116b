// Command lines as people type them in a hurry.
#include <doctest/doctest.h>

#include <string>

#include "shell.hpp"
#include "terminal.hpp"

namespace knight::detail::test {

TEST_CASE("knight alone gives its help, as a failure") {
  CHECK(shell("knight") == Outcome{2, "", output_of("knight --help")});
}

TEST_CASE("a word that is not known is answered with those that are") {
  check_refused("knight slove 8", "'slove' is not a subcommand; give solve, tour,");
  check_refused("knight help slove", "prove or verify");
  for (const std::string request : {"solve 8", "solve 8 8", "solve", "prove 8x8"}) {
    check_refused("knight " + request + " --strat A1",
                  "'--strat' was not expected; the options are --map, --holes, --start,");
  }
  check_refused("knight tour --strat", "the options are --start, --closed,");
  check_refused("knight cases -x", "the options are --all, --count, --seed, --help and --version");
  check_refused("knight test --strat 8 true", "the options are --timeout, --starts, --send", 3);
  check_refused("knight check a b --tetslib", "the options are --testlib, --help and", 3);
  check_refused("knight-tablegen --area 3", "the options are --out, --max-area,");
}

TEST_CASE("another subcommand's option is answered with that subcommand") {
  for (const std::string request : {"tour 8 --end H8", "tour 8 8 --end H8", "tour 8 --end=H8",
                                    "tour --holes", "show --map m"}) {
    check_refused("knight " + request, "it is an option of 'knight solve'");
  }
  check_refused("knight solve 8 --size 8", "it is an option of 'knight show'\n");
  check_refused("knight --closed solve 8", "it is an option of 'knight solve', 'knight tour'");
}

TEST_CASE("a square without its option is answered with --start") {
  for (const std::string command :
       {"knight solve ", "knight prove ", "knight count ", "knight tour "}) {
    for (const std::string operands : {"8x8 c4", "8 c4", "8 8 c4", "c4 8", "8 8 c4 d5"}) {
      check_refused(command + operands, "a start is given with --start c4\n");
    }
    check_refused(command + "8 4,3", "--start 4,3\n");
    check_refused(command + "8 8 4 3", "--start C4 or 4,3\n");
    check_refused(command + "8 x 8", "no blanks, as in 8x8");
    check_refused(command + "8x8 4", "'8x8' gives both sides");
    for (const std::string board : {"8", "8x8", "8 8"}) {
      check_refused(command + board + " --start 3 4",
                    "--start: '3' is not one square; a square is C4 or 4,3");
    }
  }
  check_refused("knight solve 8 --end 3 4", "--end: '3' is not one square");
  check_refused("knight show - c4", "a start is given with --start c4\n");
  check_refused("knight show --start 3 4", "a square is C4 or 4,3");
}

TEST_CASE("a number after --all is answered with --limit, and --count with knight count") {
  for (const std::string board : {"8", "8x8", "8 8"}) {
    check_refused("knight solve " + board + " --all 5", "--limit N");
  }
  CHECK(output_of("knight solve --all 3 4") == output_of("knight solve 3 4 --all"));
  check_refused("knight solve 8 --count", "'knight count'");
  check_refused("knight solve 8 --limit", " N missing");
}

TEST_CASE("a format is taken in any letter case") {
  for (const std::string request :
       {"knight solve 5", "knight tour 5", "knight solve 5 | knight show 2>&-"}) {
    CHECK(output_of(request + " --format SVG") == output_of(request + " --format svg"));
    CHECK(output_of(request + " --format Json") == output_of(request + " --format json"));
  }
}

TEST_CASE("an option that ends in = has an empty value, and never takes the next word") {
  const std::string closed = output_of("knight solve 6 --closed");
  CHECK(output_of("knight solve 6 --holes= --closed") == closed);
  CHECK(output_of("knight solve --prefix= 6 --closed --holes=") == closed);
  CHECK(output_of("knight solve 6 --closed=") == closed);
  check_refused("knight tour 6 --start= --closed", "--start: '' is not one square");
  check_refused("knight cases --count= 5", "'5' was not expected");
  check_refused("knight-tablegen --out= --max-area=3", "name is empty");
  // Where it is no option of ours, it stays as it was typed.
  check_refused("knight show -- --size=", "--size=: cannot open");
  check_says(shell(R"(knight test --timeout 60 --starts 1 sh -c 'echo "[$0]"' --send=)").out,
             {"[--send=]"});
}

TEST_CASE("a program that waits at a terminal says what to type, and how to end it") {
  const auto typed_into = [](const std::string& command, const std::string& keys) {
    const Terminal terminal;
    terminal.type(keys);
    return shell(command + " <" + terminal.path());
  };
  for (const std::string command : {"knight-lookup", "knight solve --input -"}) {
    const Outcome outcome = typed_into(command, "1\n1 1\n");
    CHECK(outcome.out == "Scenario #1:\nA1\n\n");
    check_says(outcome.err, {"Type", "number of boards", "Ctrl-D", "\n"});
  }
  const Outcome shown = typed_into("knight show", "A1B3C1A2B4C2A3B1C3A4B2C4\n\x04");
  CHECK(shown.status == 0);
  check_says(shown.err, {"Type", "a tour", "Ctrl-D"});
  for (const std::string command :
       {"knight solve --map -", "knight verify -", "knight verify --table -",
        R"(knight check "$DATA/sample.in" -)"}) {
    CHECK(typed_into(command, "\x04").err.starts_with("Type or paste"));
  }
  CHECK(typed_into(R"(knight-lookup "$DATA/sample.in")", "").err.empty());
}

TEST_CASE("a word that is no board is quoted whole, and a file is sent to --map") {
  for (const std::string command : {"solve", "count", "prove", "tour", "show --size"}) {
    check_refused("knight " + command + " max.txt", "'max.txt' is not a whole number");
  }
  for (const std::string command : {"solve", "count", "prove"}) {
    check_refused("echo . >max.txt; knight " + command + " max.txt",
                  "'max.txt' is a file, not a board; a map is given with --map");
  }
  CHECK(output_of("touch 1; knight solve 1") == "A1\n");
}

TEST_CASE("a successful run has no line that tells nothing") {
  CHECK(output_of("knight solve 4 3 | knight show") ==
        "tour: an open tour from A1 to C4\nRead as a list of square names, on the 4x3 board.\n");
  CHECK(output_of("echo 1 4 3 | knight-lookup | knight show").ends_with("is on line 2.\n"));
}

}  // namespace knight::detail::test
