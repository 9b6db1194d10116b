#include <doctest/doctest.h>
#include <fmt/format.h>

#include <knight/lookup.hpp>
#include <map>
#include <string>

#include "files.hpp"
#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("knight-lookup answers all boards from a file, from stdin and from -") {
  const Outcome expected{0, read_data("all_boards.out"), ""};
  CHECK(shell(R"(knight-lookup "$DATA/all_boards.in")") == expected);
  CHECK(shell("knight-lookup", read_data("all_boards.in")) == expected);
  CHECK(shell("cat | knight-lookup -", read_data("all_boards.in")) == expected);
  CHECK(shell("cat >-x; knight-lookup -- -x", read_data("all_boards.in")) == expected);
}

TEST_CASE("knight-lookup reads every accepted form") {
  for (const auto& file : data_files("input/accept")) {
    CAPTURE(file);
    CHECK(shell("knight-lookup", read_file(file)) == Outcome{0, read_data("sample.out"), ""});
  }
}

TEST_CASE("knight-lookup refuses bad input after the answers before it") {
  struct Refusal {
    std::string cause;
    std::string out;
  };
  const std::string one = "Scenario #1:\nA1\n\n";
  const std::string four_by_three = "Scenario #1:\nA1B3C1A2B4C2A3B1C3A4B2C4\n\n";
  const std::map<std::string, Refusal> refusals{
      {"beyond_table",
       {fmt::format("line 3: board 7x4 is out of range: the table ends at {} squares; use 'knight "
                    "solve --input FILE'",
                    max_area),
        four_by_three}},
      {"count_missing", {"line 1: the count looks forgotten", ""}},
      {"empty", {"line 1: the input has no count", ""}},
      {"fraction", {"line 2: unexpected '.'", ""}},
      {"half_a_case", {"line 3: case 2 has p = 4 but no q", one}},
      {"negative_count", {"line 1: the count is negative", ""}},
      {"negative_side", {"line 2: p (rows) is negative", ""}},
      {"three_numbers", {"line 2: case 2 has p = 2 but no q", four_by_three}},
      {"too_few_cases",
       {"line 3: the input ends after 2 of 3", one + "Scenario #2:\nimpossible\n\n"}},
      {"word", {"line 2: unexpected 't'", ""}},
      {"wraps_to_small", {"line 2: board 4294967300x3 is out of range", ""}},
      {"zero_side", {"line 3: p (rows) is zero", one}}};
  for (const auto& file : data_files("input/reject")) {
    const Outcome outcome = shell("knight-lookup", read_file(file));
    INFO(file, ": ", outcome);
    if (file.stem() == "beyond_table" && max_area >= 28) {
      CHECK(outcome.status == 0);
      continue;
    }
    const Refusal& refusal = refusals.at(file.stem());
    CHECK(outcome.status == 2);
    CHECK(outcome.out == refusal.out);
    CHECK(outcome.err.starts_with("knight-lookup: stdin: " + refusal.cause));
  }
}

TEST_CASE(
    "knight-lookup numbers scenarios across carries and buffers, with its shortcut or without") {
  constexpr int count = 100'010;
  std::string input = fmt::format("{}\n", count);
  std::string expected;
  for (int i = 1; i <= count; ++i) {
    const int p = i % 7 == 0 ? 13 : 3 + i % 3;
    const int q = i % 7 == 0 ? 2 : 1 + i % 5;
    input += fmt::format("{} {}\n", p, q);
    expected += fmt::format("Scenario #{}:\n{}\n\n", i, lookup(p, q).text);
  }
  CHECK(shell("knight-lookup", input) == Outcome{0, expected, ""});
  CHECK(shell(R"("$VARIANTS/lookup-without-shortcut")", input) == Outcome{0, expected, ""});
}

TEST_CASE("knight-lookup answers each case at once and does not wait for the end of input") {
  const Outcome outcome = shell(R"(
    mkfifo questions answers
    knight-lookup <questions >answers &
    exec 3>questions 4<answers
    printf '2\n1 1\n' >&3
    read -r heading <&4 && read -r answer <&4 && echo "first: $heading $answer"
    printf '2 3\r' >&3
    wait $! && cat <&4)");
  CHECK(outcome == Outcome{0, "first: Scenario #1: A1\n\nScenario #2:\nimpossible\n\n", ""});
}

TEST_CASE("knight-lookup reads the last case's line to its end, however late that comes") {
  const Outcome outcome = shell(R"(
    mkfifo questions answers
    knight-lookup <questions >answers &
    exec 3>questions 4<answers
    printf '1\n1 1 ' >&3
    read -r heading <&4 && echo "$heading" && echo 5 >&3
    wait $!)");
  CHECK(outcome.status == 2);
  CHECK(outcome.out == "Scenario #1:\n");
  CHECK(contains(outcome.err, "line 2: the line ends on half a case"));
}

TEST_CASE("endless input ends knight-lookup and knight check") {
  for (const std::string source :
       {"yes", "yes ''", "echo 1; yes 0 | tr -d '\\n'", "printf '1\\n1 1 '; yes 7 | tr -d '\\n'",
        "printf '1\\n1 1'; yes ' ' | tr -d '\\n'"}) {
    check_refused(fmt::format("{{ {}; }} 2>&- | knight-lookup >out", source), "1 MiB");
    check_refused(fmt::format("{{ {}; }} 2>&- | knight check - /dev/null", source), "1 MiB", 3);
  }
  CHECK(output_of(R"(cd "$DATA"; { cat sample.in; yes ''; } 2>&- | knight check - sample.out)")
            .starts_with("accepted"));
}

TEST_CASE("knight-lookup warns of data after the last case") {
  const std::string ends_with_the_buffer = "1" + std::string(65536 - 6, ' ') + "\n1 1\n";
  for (const std::string& cases : {std::string("1\n1 1\n"), ends_with_the_buffer}) {
    const Outcome outcome = shell("knight-lookup", cases + "2 3\n");
    CHECK(outcome.status == 0);
    CHECK(outcome.out == "Scenario #1:\nA1\n\n");
    CHECK(contains(outcome.err, "line 3: warning: the data after the last case"));
  }
}

TEST_CASE("knight-lookup reports failed I/O and bad usage") {
  check_refused(R"(knight-lookup "$DATA/sample.in" >/dev/full)", "stdout: cannot write: No space");
  check_refused("knight-lookup --help >/dev/full", "stdout: cannot write");
  check_refused(R"(ulimit -f 1; knight-lookup "$DATA/all_boards.in" >out)", "File too large");
  check_refused(R"({ echo 999999999; yes '1 1' 2>&-; } | { knight-lookup; echo $? >status; } | true
                   read -r status <status; exit "$status")",
                "Broken pipe");
  check_refused("echo 1 27 1 | knight-lookup",
                "and sides of 26; 'knight solve' takes 1000000 squares, 'knight tour' far more");
  check_refused("knight-lookup missing", "missing: cannot open: No such file");
  check_refused("knight-lookup .", ".: cannot read: Is a directory");
  check_refused("knight-lookup /dev/zero", "line 1: byte 0x00 is not text");
  check_refused("knight-lookup 'a\nb'", "a\\x0Ab: cannot open");
  check_refused("knight-lookup '\u9A6C\x1B[0m'", "\u9A6C\\x1B[0m");
  check_refused("knight-lookup " + std::string(300, 'a'), "a...: cannot open");
  check_refused("knight-lookup --fast", "unknown option '--fast'");
  check_refused("knight-lookup a b", "only one FILE");
}

}  // namespace knight::detail::test
