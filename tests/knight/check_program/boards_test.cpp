#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <csignal>
#include <cstddef>
#include <string>
#include <string_view>

#include "check_program/run/run_program.hpp"
#include "check_program/run/sanitizer_watch.hpp"
#include "shell.hpp"
#include "terminal.hpp"

namespace knight::detail::test {
namespace {

/// The limit is generous where it is not the point, so that a busy machine changes nothing.
std::string check_finds(std::string_view fault, int status, Facts facts) {
  return check_report(
      shell(fmt::format(R"(knight test --timeout 60 "$VARIANTS/faulty-solution" {})", fault)),
      status, facts);
}

/// The same for a script of sh.
std::string check_script(std::string_view script, int status, Facts facts) {
  return check_report(shell("cat >script; knight test --timeout 60 sh script", script), status,
                      facts);
}

}  // namespace

TEST_CASE("knight test accepts a right program, whatever it says on stderr") {
  check_finds("none", 0, {"accepted", "91"});
  check_finds("talk", 0, {"accepted", "91"});
  CHECK(output_of("knight test --timeout 60 -- knight-lookup -").starts_with("accepted"));
}

TEST_CASE("knight test finds the board of a crash, a flood, a hang and a wrong answer") {
  const std::string crash =
      check_finds("crash", 1, {"4x5 alone", "signal 11", "out of \\x1b[1mbounds"});
  CHECK(crash.ends_with(":\n1\n4 5\n90 of 91 boards right when each is run alone\n"));
  CHECK_FALSE(contains(crash, "1x1"));
  check_finds("flood", 1, {"1x1 alone", "endless", "1x2 alone", "2x1 alone", ":\n1\n1 1\n"});
  check_says(shell("knight test --timeout 0.02 sleep 20").out,
             {"1x1 alone", "timed out", "2x1 alone", ":\n1\n1 1\n", "88 not tried"});
  const std::string swapped =
      check_finds("swap", 1, {"3x4 alone", "swapped", "4x3 alone", "4x5 alone"});
  CHECK_FALSE(contains(swapped, "5x4 alone"));
  check_finds("close-stdin", 1, {"1x1 alone", "empty"});
}

TEST_CASE("knight test ends with a score") {
  // Of the 12 boards with a tour, all but 1x1 have B3 in it.
  const std::string wrong =
      check_script("knight-lookup | sed 's/B3/B4/'", 1, {"failed: 11 of the"});
  CHECK(wrong.ends_with("\n80 of 91 boards right\n"));
  check_finds("no-gap", 2, {"91 of 91 boards right, but"});
  check_finds("late-failure", 1, {"0 of 91 boards right when each is run alone"});
}

TEST_CASE("knight test does not accept right answers before a failure, and says that they were") {
  check_finds(R"(late-failure '$HOME; "a b"' --timeout)", 1,
              {"answers were right", "status 7", "--timeout"});
  check_finds(R"(late-failure '$HOME; [a,b]')", 1, {"| $HOME; [a,b]\n"});
}

TEST_CASE("knight test fails right answers with a sanitizer's report, whatever the status") {
  const std::string chatter = "yes chatter | head -n 7000 >&2; ";
  const ProgramRun run = run_program(
      {{"sh", "-c", chatter + "echo 'a.c:3:5: runtime error: overflow' >&2; " + chatter}, "", 60},
      [] {});
  CHECK(run.end.kind == RunEnd::sanitizer_report);
  check_script("knight-lookup; echo 'ERROR: AddressSanitizer: SEGV' >&2", 1,
               {"answers were right", "report: ERROR: AddressSanitizer: SEGV\n"});
  check_script("knight-lookup; echo 'solver: runtime error: none' >&2", 0, {"accepted"});
}

TEST_CASE("a sanitizer's report is found however it is cut into pieces") {
  const std::string text = std::string(300, '.') + "\n<unknown>: runtime error: overflow\nmore\n";
  for (std::size_t cut = 0; cut < text.size(); ++cut) {
    SanitizerWatch watch;
    watch.add(text.substr(0, cut));
    watch.add(text.substr(cut));
    CHECK(watch.report().value_or("").starts_with("<unknown>: runtime error: "));
  }
}

TEST_CASE("knight test says after a failure that its options go before the command") {
  for (const std::string words : {"false --starts 5", "--starts 2 false --timeout=5"}) {
    check_says(shell("knight test " + words).out, {"' went to your program", "before the command"});
  }
  CHECK_FALSE(contains(shell("knight test false --start 5").out, "went to"));
  CHECK_FALSE(contains(output_of("knight test --timeout 60 --starts 2 echo No --send"), "went to"));
}

TEST_CASE("knight test finds what only several cases show") {
  check_finds("state", 1,
              {"state is carried", "3x4 and then 5x4", "scenario 2", ":\n2\n3 4\n5 4\n"});
  check_finds("short-array", 1, {"passes alone", "No two", ":\n52\n"});
}

TEST_CASE("knight test does not blame state for what stands between the answers") {
  const std::string gap =
      check_finds("no-gap", 2, {"presentation error", "empty line", ":\n2\n1 1\n1 2\n"});
  CHECK(std::ranges::count(gap, '\n') == 7);
  CHECK_FALSE(contains(check_script("knight-lookup | sed 's/#.*/#1:/'", 1,
                                    {"one case to the next", "1x1 and then 1x2"}),
                       "state"));
}

TEST_CASE("knight test reads until the output closes") {
  // The pipe from the script closes only when the script has ended.
  check_script(
      "mkfifo pipe; { all=$(cat pipe); sleep 0.1; echo \"$all\"; } & exec knight-lookup >pipe", 0,
      {"accepted"});
  check_script(R"(read -r count; [ "$count" = 91 ] && { sleep 0.1; echo late >&2; } >&- & exit 4)",
               1, {"status 4", "| late\n"});
}

TEST_CASE("knight test says when a failure does not repeat") {
  CHECK_FALSE(contains(check_script("[ -e ran ] && exec knight-lookup; : >ran; exit 5", 1,
                                    {"status 5", "did not repeat"}),
                       "state"));
}

TEST_CASE("knight test shows both ends of stderr as lines, once") {
  const std::string report = check_script(
      R"(awk 'BEGIN { print "Exception in \"main\"\r"; for (i = 1; i <= 1000; i++) print "\tat f" i }' >&2
         exit 1)",
      1,
      {"2x1 alone", "on 1x1:\n  | Exception in \"main\"\n  |  at f1\n", "[993 more]",
       "at f1000\n"});
  CHECK(report.find("Exception") == report.rfind("Exception"));
}

TEST_CASE("knight test exits with 3 if it cannot run the command") {
  check_refused("knight test ./missing", "./missing: cannot run: No such file", 3);
  check_refused("knight test 'python3 a.py'", "no shell", 3);
  check_refused("cp \"$VARIANTS/faulty-solution\" mine; knight test mine", "./", 3);
  check_refused("echo 'echo no' >text; chmod +x text; knight test ./text", "no #! line", 3);
  check_refused(": >sol.py; knight test ./sol.py", "chmod +x, or give its interpreter", 3);
  check_refused(": >sol.py; knight test sol.py", "chmod +x and put ./", 3);
  check_refused(": >sol.cpp; knight test ./sol.cpp", "compile it", 3);
  check_refused("mkdir build; knight test ./build", "a directory", 3);
  check_refused(R"(printf '#!/bin/sh\r\n' >sol; chmod +x sol; knight test ./sol)", "CRLF", 3);
  check_refused("knight test no-such-program", "not on PATH", 3);
  check_refused("knight test", "COMMAND is required", 3);
  check_refused("knight test --fast true", "'--fast' was not expected", 3);
  for (const std::string seconds : {"0", "-1", "1s", "''", "1.2.3", "inf"}) {
    check_refused("knight test --timeout " + seconds + " true", "--timeout", 3);
  }
}

TEST_CASE("no child outlives knight test, even in a group of its own or after a signal") {
  // Each child holds the pipe to cat open for as long as it lives, and would then write to it.
  CHECK(output_of(R"(
    knight test --timeout 60 sh -c '(sleep 20; echo late) >&3 &
      "$VARIANTS/faulty-solution" linger >&3 & knight-lookup' 3>&1 | cat)") ==
        "accepted: all 91 boards\n91 of 91 boards right\n");
  // One that keeps the output open is waited for until the limit, and spoils nothing.
  CHECK(output_of("knight test --timeout 3 sh -c '(sleep 20; echo late) & knight-lookup'") ==
        "accepted: all 91 boards\n91 of 91 boards right\n");
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const Outcome outcome = shell(fmt::format(R"(
      {{ knight test --timeout 60 sh -c 'kill -{} $PPID; sleep 20; echo late >&3' 3>&1; echo $?; }} | cat)",
                                              signal));
    CHECK(outcome.out == fmt::format("{}\n", 128 + signal));
  }
}

TEST_CASE("knight test shows progress at a terminal") {
  const Terminal terminal;
  CHECK(output_of("knight test --timeout 60 sh -c 'sleep 0.6; knight-lookup' 2>" + terminal.path())
            .starts_with("accepted"));
  check_says(terminal.screen(), {"\rrunning", " s"});
}

}  // namespace knight::detail::test
