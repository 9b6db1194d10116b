#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <string>
#include <string_view>

#include "files.hpp"
#include "shell.hpp"

namespace knight::detail::test {
namespace {

constexpr std::string_view tour_4x3 = "A1B3C1A2B4C2A3B1C3A4B2C4";

Outcome check(std::string_view input, std::string_view output) {
  return shell(fmt::format("echo {} >in; knight check in -", input), output);
}

/// The verdict must be one line.
void check_verdict(const Outcome& outcome, int status, Facts facts) {
  INFO(outcome);
  CHECK(outcome.status == status);
  CHECK(outcome.out.starts_with(status == 1 ? "wrong answer: " : "presentation error: "));
  CHECK(std::ranges::count(outcome.out, '\n') == 1);
  check_says(outcome.out, facts);
}

std::string scenario(int number, std::string_view answer) {
  return fmt::format("Scenario #{}:\n{}\n\n", number, answer);
}

}  // namespace

TEST_CASE("knight cases --all writes the 91 boards") {
  CHECK(shell("knight cases --all") == Outcome{0, read_data("all_boards.in"), ""});
}

TEST_CASE("knight cases --count is fixed by its seed, and half of it has a tour") {
  CHECK(output_of("knight cases --count 5 --seed 7") == "5\n7 2\n4 6\n6 2\n1 10\n5 3\n");
  CHECK(output_of("knight cases --count 50") == output_of("knight cases --count 50 --seed 1"));
  CHECK(output_of("knight cases --count 50") != output_of("knight cases --count 50 --seed 2"));
  const int impossible =
      std::stoi(output_of("knight cases --count 40000 | knight-lookup | grep -c imp"));
  CHECK(std::abs(impossible - 20000) < 500);
  check_refused("knight cases", "give --all or --count");
  check_refused("knight cases --all --count 3", "excludes");
  check_refused("knight cases --count -1", "--count");
  check_refused("knight cases --count 1 --seed 0x7", "--seed: '0x7'");
  check_refused("knight cases --all >/dev/full", "stdout: cannot write");
}

TEST_CASE("right output is accepted, however it was saved") {
  for (const std::string change : {"cat", "sed 's/$/\r/'", "tr '\\n' '\\r'", "sed 's/$/ \t/'",
                                   "sed '$d'", R"({ printf '\357\273\277'; cat; })",
                                   "iconv -t UTF-16", "{ printf '\\376\\377'; iconv -t UTF-16BE; }",
                                   "{ cat; echo; echo; }", "printf %s \"$(cat)\""}) {
    CAPTURE(change);
    check_says(
        output_of(change + R"( | knight check "$DATA/all_boards.in" - "$DATA/all_boards.out")",
                  read_data("all_boards.out")),
        {"accepted", "91"});
  }
  CHECK(shell("echo 1 26x26 >in; { echo Scenario '#1:'; knight solve 26 26; } | knight check in -")
            .status == 0);
}

TEST_CASE("a wrong answer is explained") {
  const auto explains = [](std::string_view board, std::string_view answer, Facts facts) {
    const Outcome outcome = check(fmt::format("1 {}", board), scenario(1, answer));
    check_verdict(outcome, 1, facts);
    check_says(outcome.out, {"scenario 1", board, "line 2"});
  };
  explains("4x5", "A1C2E1D3B4A2C1E2D4B3D2B1A3C4E3D1B2A4C3E4",
           {"not the first", "square 2", "C2", "B3"});
  explains("4x5", "A1B3D4E2C1A2B4D3E1C2A3B1D2E4C3A4B2D1E3C4",
           {"not the first", "square 3", "D4", "C1"});
  explains("4x3", "A1C2A3B1D2B3C1A2C3D1B2D3",
           {"square 5", "D2", "off the board", "3x4", "swapped"});
  explains("4x3", "A1B3C2", {"square 3", "C2", "not a knight's move", "B3"});
  explains("4x3", "A1B3C1B3", {"square 4", "B3", "repeats", "2"});
  explains("4x3", "A1B3C1A2B4C2A3B1C3A4B2", {"11 of 12", "C4", "missing"});
  explains("4x3", "A1\nB3\nC2", {"square 3", "C2", "not a knight's move", "B3"});
  explains("4x3", "A0B2", {"square 1", "A0", "off the board"});
  explains("4x3", "there is no tour", {"'there is no tour'"});
  explains("4x3", "A1 B3 -> C1", {"square 3", "'-> C1'"});
  explains("4x3", "A1B03", {"square 2", "B03"});
  explains("4x3", "\x1B[2J", {"\\x1b[2J", "neither"});
  explains("4x3", "\"a\\\"\xFF\"\"\x07", {R"('"a\\"\xff""\x07')"});
  explains("3x9", "impossible", {"A1B3C1A2C3E2G1I2G3F1H2F3D2B1A3C2E1D3B2D1E3G2I1H3F2H1I3"});
  explains("2x3", "A1", {"1 of 6", "A2", "no tour"});
  explains("2x3", "Impossible", {"Impossible", "case", "impossible"});
}

TEST_CASE("a repeated, missing or misnumbered scenario is named, and the others still line up") {
  const auto explains = [](const std::string& output, Facts facts) {
    check_verdict(check("4 1x1 9x2 2x2 4x3", output), 1, facts);
  };
  const std::string one = scenario(1, "A1");
  const std::string two = scenario(2, "impossible");
  const std::string three = scenario(3, "impossible");
  const std::string four = scenario(4, tour_4x3);
  explains(one + one + two + three + four, {"line 4", "scenario 1", "twice"});
  explains(one + two + two + three + four, {"line 7", "scenario 2", "twice"});
  explains(one + two + three + four + four, {"line 13", "scenario 4", "twice"});
  explains(one + two + three + four + scenario(5, "A1"), {"line 13", "#5", "too many"});
  explains(one + three + four, {"scenario 2", "9x2", "line 4", "missing", "scenario 3"});
  explains(two + three + four, {"scenario 1", "1x1", "line 1", "missing", "scenario 2"});
  explains(one + two + four, {"scenario 3", "2x2", "line 7", "missing", "scenario 4"});
  explains(one + two + three, {"ends", "line 9", "3 of 4"});
  explains(one + two + "Scenario #3:\nA1B", {"cut off", "line 8", "2 of 4"});
  explains(one + two + three + "Scenario #4:\nimpossible", {"scenario 4", "4x3", tour_4x3});
  explains("A1\nimpossible\nimpossible\n", {"line 1", "'A1'", "Scenario #1:"});
  explains(three + two + one + four, {"line 1", "out of order", "#3", "2 in all"});
  explains(one + three + two + four, {"line 4", "#3", "out of order"});
  explains(one + three + four + two, {"scenario 2", "line 4", "missing"});
  explains(one + two + three + four + "Sc", {"line 13", "'Sc'"});
  explains(one + two + scenario(0, "impossible") + four,
           {"scenario 3", "2x2", "line 7", "misnumbered", "#0", "#3"});
  explains(one + "Case 2:\nimpossible\n\n" + three + four,
           {"scenario 2", "9x2", "line 4", "heading", "Case 2:", "Scenario #2:"});
  explains("Enter n:\n" + one + two + three + four, {"line 1", "Enter n:", "Scenario #1:"});
  for (const std::string extra : {"debug", "next Scenario", "nodes 2"}) {
    explains(fmt::format("{}{}\n{}{}{}", one, extra, two, three, four),
             {"scenario 1", "line 4", extra, "follows"});
  }
  explains(one + two + three + four + "Time 15 ms\n", {"scenario 4", "line 13", "Time 15 ms"});
  explains(one + scenario(-2, "impossible") + three + four,
           {"scenario 2", "line 4", "misnumbered", "#-2", "#2"});
  explains(scenario(1, "") + two + three + four, {"scenario 1", "line 1", "answer is missing"});
}

TEST_CASE("swapped scenarios are said to be out of order") {
  const Outcome outcome = check("2 1x1 4x3", scenario(2, tour_4x3) + scenario(1, "A1"));
  check_verdict(outcome, 1, {"line 1", "#2", "out of order", "scenario 1"});
}

TEST_CASE("output that is cut off anywhere is said to be so once, and no board is blamed") {
  const std::string whole = read_data("sample.out");
  for (std::size_t size = 0; size + 2 < whole.size(); ++size) {
    const Outcome outcome = check("3 1x1 2x3 4x3", whole.substr(0, size));
    check_verdict(outcome, 1, {size == 0 ? "empty" : "of 3 scenarios", "crash", "knight test"});
    CHECK_MESSAGE(!contains(outcome.out, ", board"), outcome.out);
  }
}

TEST_CASE("an overlong answer is one fault") {
  check_verdict(check("2 4x3 1x1", scenario(1, std::string(70000, 'A')) + scenario(2, "A1")), 1,
                {"line 2", "longer than", "not read"});
}

TEST_CASE("a cause that repeats is said once, with its count, beside the other causes") {
  const Outcome outcome =
      shell(R"(sed 's/^imp/Imp/; s/^A1$/B1/' | knight check "$DATA/all_boards.in" -)",
            read_data("all_boards.out"));
  CHECK(outcome.status == 1);
  CHECK(std::ranges::count(outcome.out, '\n') == 2);
  check_says(outcome.out, {"1x1", "off the board", "1x2", "wrong case", "79 in all"});
}

TEST_CASE("a count of faults that a limit cut short says so") {
  const auto last_line = [](std::string_view input, int repeats) {
    return output_of(fmt::format(R"(echo {} >in; yes 'Scenario #1: A1' | head -n {} |
                                    knight check in - | tail -n 1)",
                                 input, repeats + 1));
  };
  check_says(last_line("1 1x1", 1000), {"twice", "1000 in all)\n"});
  check_says(last_line("1 1x1", 1001), {"twice", "1000 in all", "the rest was not read"});
  check_says(last_line("2 1x1 2x2", 1001), {"twice", "1000 in all", "the rest was not read"});
}

TEST_CASE("output that counts wrongly throughout has every scenario misnumbered") {
  for (const std::string number : {"n++", "++n + 1", "2 * ++n", "0", "\"i\""}) {
    const Outcome outcome = shell(
        fmt::format(
            R"(awk '/^Sc/ {{ $0 = "Scenario #" ({}) ":" }} 1' | knight check "$DATA/all_boards.in" -)",
            number),
        read_data("all_boards.out"));
    INFO(number, ": ", outcome);
    check_verdict(outcome, 1, {"scenario 1", "1x1", "line 1", "misnumbered", "91 in all"});
  }
}

TEST_CASE("a fault in white space alone is a presentation error") {
  const auto explains = [](const std::string& second, Facts facts) {
    const Outcome outcome = check("2 2x2 1x1", "Scenario #1:\nimpossible" + second);
    check_verdict(outcome, 2, facts);
    check_says(outcome.out, {"scenario 2", "1x1"});
  };
  explains("\nScenario #2:\nA1\n", {"line 3", "empty line", "before"});
  explains("\n\n\nScenario #2:\nA1\n", {"line 4", "empty line", "too many"});
  explains("\n\nScenario #2:\n\nA1\n", {"line 5", "empty line", "between"});
  explains("\n\nScenario#2:\nA1\n", {"line 4", "Scenario#2:", "Scenario #2:"});
  explains("\n\nScenario #2: A1\n", {"line 4", "Scenario #2: A1", "Scenario #2:"});
  explains("\n\nScenario #2:\n A 1\n", {"line 5", "no spaces"});
  explains("\n\nScenario #2:\nA\n1\n", {"line 5", "one line"});
  for (const std::string heading :
       {"Scenario\n#2:", "Scenario #\n2:", "Scenario #2\n:", "Sce\nnario\n\n#2:"}) {
    explains("\n\n" + heading + "\nA1\n", {"line 4", "exactly", "Scenario #2:"});
  }
  explains("Scenario #2:\nA1", {"line 2", "empty line", "before"});
  CHECK(check("3 1x1 1x1 1x1", "Scenario #1:\nA1\nScenario #2:\nA1\n\nScenario #3:\nB1\n").status ==
        1);
}

TEST_CASE("endless or binary output gets a short, clean verdict") {
  for (const std::string source :
       {"cat /dev/zero", "yes", "yes ''", "yes 'Scenario #1:'", "yes | tr -d '\\n'",
        "yes ' ' | tr -d '\\n'", "true",
        R"sh(yes "$(printf '\177ELF\2\33[2J\377\300\302\233\r\320')" | tr L '\0')sh",
        "{ cat \"$DATA/sample.out\"; yes ''; }"}) {
    const Outcome outcome = shell(source + R"( | knight check "$DATA/sample.in" -)");
    INFO(source, ": ", outcome);
    CHECK(outcome.status == 1);
    CHECK(outcome.out.starts_with("wrong answer: "));
    CHECK(outcome.out.size() < 1000);
    CHECK(std::ranges::all_of(outcome.out,
                              [](char c) { return c == '\n' || (c >= ' ' && c <= '~'); }));
  }
}

TEST_CASE("a verdict quotes letters beyond ASCII as they are, and escapes controls") {
  const Outcome outcome = shell(R"(printf 'Ё\302\233\320\n' | knight check "$DATA/sample.in" -)");
  check_says(outcome.out, {R"('Ё\x9b\xd0')"});
}

TEST_CASE("faults are counted by their kind, whatever text they quote") {
  const Outcome outcome = shell(R"(echo 3 2 2 2 3 2 4 >in
      printf 'Scenario #%s:\n%s\n\n' 1 Impossible 2 'no solution' 3 IMPOSSIBLE | knight check in -)");
  check_says(outcome.out, {"'Impossible'", "wrong case", "2 in all", "'no solution' is neither"});
}

TEST_CASE("a check that cannot be made exits 3") {
  check_refused("echo 2 1 1 >in; knight check in /dev/zero",
                "in: line 1: the input ends after 1 of 2", 3);
  check_refused("echo 1 27 3 >in; knight check in -",
                "board 27x3 is out of range: sides go up to 26", 3);
  check_refused(R"(cd "$DATA"; sed s/B3/C2/ sample.out | knight check sample.in sample.out -)",
                "stdin: the ANSWER file is itself wrong: scenario 3", 3);
  check_refused(R"(knight check "$DATA/sample.in" missing)", "missing: cannot open", 3);
  check_refused(R"(cd "$DATA"; knight check sample.in sample.out >/dev/full)", "cannot write", 3);
  // The stray number is the first byte of the second read.
  check_refused(R"(printf '1%65530s\n5 4 3\n' '' >in; knight check in /dev/null)",
                "in: line 2: the line ends on half a case", 3);
  check_refused("knight check - -", "only one of", 3);
  check_refused("knight check in", "OUTPUT is required", 3);
  check_refused("knight check a b c d", "REPORT requires --testlib", 3);
}

}  // namespace knight::detail::test
