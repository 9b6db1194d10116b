#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>

#include "shell.hpp"
#include "terminal.hpp"

namespace knight::test {
namespace {

/// The limit is generous where it is not the point, so that a busy machine changes nothing.
std::string check_finds(std::string_view fault, int status, Facts facts, int timeout = 60) {
  const Outcome outcome = shell(
      fmt::format(R"(knight test --timeout {} "$VARIANTS/faulty-solution" {})", timeout, fault));
  INFO(outcome);
  CHECK(outcome.status == status);
  CHECK(outcome.err.empty());
  check_says(outcome.out, facts);
  return outcome.out;
}

}  // namespace

TEST_CASE("knight test accepts a right program, whatever it says on stderr") {
  check_finds("none", 0, {"accepted", "91"});
  check_finds("talk", 0, {"accepted", "91"});
  CHECK(output_of("knight test -- knight-lookup -").starts_with("accepted"));
}

TEST_CASE("knight test finds the board of a crash, a flood, a hang and a wrong answer") {
  const std::string crash =
      check_finds("crash", 1, {"4x5 alone", "signal 11", "out of \\x1b[1mbounds"});
  CHECK(crash.ends_with(":\n1\n4 5\n"));
  CHECK_FALSE(contains(crash, "1x1"));
  check_finds("flood", 1, {"1x1 alone", "endless", "1x2 alone", "2x1 alone", ":\n1\n1 1\n"});
  check_finds("hang-narrow", 1, {"1x2 alone", "timed out", "2x1 alone", ":\n1\n1 2\n"}, 1);
  const std::string swapped =
      check_finds("swap", 1, {"3x4 alone", "swapped", "4x3 alone", "4x5 alone"});
  CHECK_FALSE(contains(swapped, "5x4 alone"));
  check_finds("close-stdin", 1, {"1x1 alone", "empty"});
}

TEST_CASE("knight test does not accept right answers before a failure, and says that they were") {
  check_finds(R"(late-failure '$HOME; "a b"' --timeout)", 1,
              {"answers were right", "status 7", "--timeout"});
  check_finds(R"(late-failure '$HOME; [a,b]')", 1, {"'$HOME; [a,b]'"});
}

TEST_CASE("knight test finds what only several cases show") {
  check_finds("state", 1, {"passes alone", "3x4 and then 5x4", "scenario 2", ":\n2\n3 4\n5 4\n"});
  check_finds("no-gap", 2, {"presentation error", "passes alone", "empty line", ":\n2\n"});
  check_finds("short-array", 1, {"passes alone", "No two", ":\n52\n"});
}

TEST_CASE("knight test exits with 3 if it cannot run the command") {
  check_refused("knight test ./missing", "./missing: cannot run: No such file", 3);
  check_refused("knight test 'python3 a.py'", "no shell", 3);
  check_refused("cp \"$VARIANTS/faulty-solution\" mine; knight test mine", "./", 3);
  check_refused("echo 'echo no' >text; chmod +x text; knight test ./text", "cannot run", 3);
  check_refused("knight test", "COMMAND is required", 3);
  check_refused("knight test --fast true", "'--fast' was not expected", 3);
  for (const std::string seconds : {"0", "-1", "1s", "''", "1.2.3", "inf"}) {
    check_refused("knight test --timeout " + seconds + " true", "--timeout", 3);
  }
}

TEST_CASE("no child outlives knight test, even in a group of its own or after a signal") {
  // Each child holds the pipe to cat open for as long as it lives, and would then write to it.
  CHECK(output_of(R"(
    knight test sh -c '(sleep 20; echo late >&3) & "$VARIANTS/faulty-solution" linger >&3 &
                       knight-lookup' 3>&1 | cat)") == "accepted: all 91 boards\n");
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

}  // namespace knight::test
