#include <doctest/doctest.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("every program has a version") {
  for (const std::string program : {"knight", "knight-lookup", "knight-tablegen"}) {
    CHECK(shell(program + " --version") == Outcome{0, program + " " KNIGHT_VERSION "\n", ""});
    check_refused(program + " --version >/dev/full", "stdout: cannot write");
  }
}

TEST_CASE("every program and subcommand has help with an example") {
  for (const std::string command :
       {"knight", "knight solve", "knight tour", "knight count", "knight prove", "knight verify",
        "knight cases", "knight check", "knight show", "knight test", "knight-lookup",
        "knight-tablegen"}) {
    const Outcome outcome = shell(command + " --help");
    INFO(command, ": ", outcome);
    CHECK(outcome.status == 0);
    CHECK(shell("awk 'length > 80'", outcome.out) == Outcome{});
    REQUIRE(contains(outcome.out, "Example"));
    CHECK(contains(outcome.out.substr(outcome.out.find("Example")), command));
  }
}

TEST_CASE("the help lists operands apart from options") {
  const std::string help = output_of("knight solve --help");
  CHECK(contains(help, "\nOperands:\n  P "));
  CHECK(contains(help, "\nOptions:\n  -"));
  CHECK_FALSE(contains(output_of("knight cases --help"), "Operands"));
}

TEST_CASE("knight help is knight --help") {
  CHECK(output_of("knight help") == output_of("knight --help"));
  CHECK(output_of("knight help solve") == output_of("knight solve --help"));
  check_refused("knight help solv", "'solv' is not a subcommand");
}

TEST_CASE("knight needs one subcommand that it knows") {
  check_refused("knight solv 8 8", "'solv' is not a subcommand");
  check_refused("knight 'a\nb'", "a\\nb");
  check_refused("knight solve 3 4 tour 5", "not expected");
}

TEST_CASE("a directory as any file operand is a failed read, with its cause") {
  for (const std::string command :
       {"knight-lookup .", "knight-lookup <.", "knight solve --map .", "knight solve --input .",
        "knight tour 8 --start - <.", "knight show .", "knight show <.", "knight verify .",
        "knight verify --table ."}) {
    check_refused(command, "cannot read: Is a directory");
  }
  for (const std::string files : {". sample.out", "sample.in .", "sample.in sample.out ."}) {
    check_refused("cd \"$DATA\"; knight check " + files, ".: cannot read: Is a directory", 3);
  }
}

TEST_CASE("a pipe that does not block carries everything, and is left as it was") {
  const std::string expected = output_of("knight cases --count 99999 | knight-lookup | cksum");
  // A pause leaves the pipe full for its writer, or empty for its reader.
  for (const std::string_view script :
       {"knight cases --count 99999 >&{1} & sleep 1; knight solve --input - <&{0} | cksum",
        "(sleep 1; knight cases --count 99999 >&{1}) & knight solve --input - <&{0} | cksum",
        "(sleep 1; knight cases --count 99999 >&{1}) & knight-lookup <&{0} | cksum"}) {
    std::array<int, 2> ends{};
    REQUIRE(pipe(ends.data()) == 0);
    REQUIRE(ends[1] <= 9);  // A shell need not know larger numbers.
    for (const int end : ends) {
      fcntl(end, F_SETFL, O_NONBLOCK);
    }
    CHECK(output_of(fmt::format(fmt::runtime(script), ends[0], ends[1])) == expected);
    for (const int end : ends) {
      CHECK((fcntl(end, F_GETFL) & O_NONBLOCK) != 0);
      close(end);
    }
  }
}

TEST_CASE("no program sends a control character of a name or an option to the terminal") {
  for (const std::string program :
       {"knight-lookup ", "knight-lookup --", "knight show ", "knight show --"}) {
    std::vector<std::string> controls{"\x1B", "\xC2\x9B"};
    if (program.starts_with("knight ")) {  // It escapes what is not UTF-8, too.
      controls.insert(controls.end(), {"\x9B", "\xE0\x82\x9B", "\xC3\xA9\x9B", "\xE4\x9B"});
    }
    for (const std::string& bytes : controls) {
      const Outcome outcome = shell(fmt::format("{}'a{}b'", program, bytes));
      INFO(outcome);
      CHECK(outcome.status == 2);
      CHECK(outcome.err.find_first_of("\x9B\x1B") == std::string::npos);
    }
    check_refused(program + "\u56DB\u00E9", "\u56DB\u00E9");  // Its UTF-8 has the byte 0x9B too.
  }
}

}  // namespace knight::detail::test
