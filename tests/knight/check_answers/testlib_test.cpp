#include <doctest/doctest.h>
#include <fmt/format.h>

#include "shell.hpp"

#include <string>
#include <string_view>

namespace knight::detail::test {

TEST_CASE("knight check --testlib reports on stderr and in a file as testlib does") {
  struct Example {
    std::string_view change;
    int status;
    std::string_view words;
    std::string_view outcome;
  };
  for (const Example& example :
       {Example{"true", 0, "ok ", "accepted"},
        Example{"sed s/B3/C2/ answer >out", 1, "wrong answer ", "wrong-answer"},
        Example{"sed 3d answer >out", 2, "wrong output format ", "presentation-error"},
        Example{"rm out", 2, "wrong output format ", "presentation-error"},
        Example{"echo 1 1 1 >in; echo 2 2 >>in; : >answer", 3, "FAIL ", "fail"},
        Example{"rm in", 3, "FAIL ", "fail"}}) {
    const auto run = [&example](std::string_view more) {
      return shell(
          fmt::format(R"(cp "$DATA/sample.in" in; cp "$DATA/sample.out" out; cp out answer; {}
                                  : >report; knight check --testlib --testset t --group '' in out answer {}
                                  status=$?; cat report; exit $status)",
                      example.change, more));
    };
    const Outcome plain = run("");
    INFO(plain);
    CHECK(plain.status == example.status);
    CHECK(plain.out.empty());
    REQUIRE(plain.err.starts_with(example.words));
    const std::string message =
        plain.err.substr(example.words.size(), plain.err.size() - example.words.size() - 1);
    CHECK(run("report") == Outcome{example.status, message, plain.err});
    check_says(run("report -appes").out,
               {"<?xml ",
                fmt::format("?><result outcome = \"{}\">{}</result>\n", example.outcome, message)});
  }
}

TEST_CASE("the text in testlib's XML is escaped") {
  check_says(output_of(R"(cd "$DATA"; echo '<a b="&">' |
                          knight check --testlib sample.in - sample.out /dev/stdout -appes 2>&- | cat)"),
             {"&lt;a b=", "&quot;&amp;", "&quot;&gt;"});
}

TEST_CASE("what belongs to --testlib is refused without it") {
  check_refused("knight check --group 1 in out", "--testlib", 3);
  check_refused("knight check in out answer report -appes", "--testlib", 3);
}

TEST_CASE("under --testlib every failure begins with FAIL, bad usage too") {
  for (const std::string rest :
       {"", "in", "in out", "a b c d e", "a b c --fast", "a b c --group", "a b c d -apples"}) {
    const Outcome outcome = shell("knight check --testlib " + rest);
    INFO(rest, ": ", outcome);
    CHECK(outcome.status == 3);
    CHECK(outcome.err.starts_with("FAIL "));
  }
  CHECK_FALSE(contains(output_of("knight check --help"), "--testset"));
  check_refused(R"(cd "$DATA"; knight check --testlib sample.in sample.out sample.out .)", "FAIL .",
                3);
}

}  // namespace knight::detail::test
