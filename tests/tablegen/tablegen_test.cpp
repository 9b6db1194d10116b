#include <doctest/doctest.h>
#include <fmt/format.h>

#include <csignal>
#include <string>

#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("generated/ is what the generator writes (else build the target update-generated)") {
  CHECK(shell(R"(knight-tablegen --out new && diff -r new "$DATA/../../generated")") == Outcome{});
}

TEST_CASE("a failed write leaves the old files whole and nothing beside them") {
  check_refused(R"(
    knight-tablegen --max-area 12 --out out && cp -R out before
    (ulimit -f 1; knight-tablegen --out out)
    status=$?
    diff -r before out && exit $status)",
                "table.hpp: cannot write: File too large");
}

TEST_CASE("a file of the user's own is not replaced, and nothing is written") {
  for (const std::string file : {"submission.c", "knight_table.h", "knight/table.hpp"}) {
    for (const std::string make :
         {"echo 'int main;' >", ": >", "mkdir ", "ln -s nowhere ",
          R"({ echo '// Mine'; cat "$DATA/../../generated/submission.c"; } >)"}) {
      check_refused(fmt::format(R"(
        mkdir -p out/knight && {}out/{} && ls -lR out >before
        knight-tablegen --out out
        status=$?
        ls -lR out | diff before - && exit $status)",
                                make, file),
                    "out/" + file + ": it lacks the banner");
    }
  }
}

TEST_CASE("a generated file is replaced, however it was saved again") {
  CHECK(shell(R"(
    knight-tablegen --max-area 12 --out out
    { printf '\357\273\277'; awk '{ print $0 "\r" }' out/knight_table.h; } >saved && mv saved out/knight_table.h
    knight-tablegen --out out && diff -r out "$DATA/../../generated")") == Outcome{});
}

TEST_CASE("a signal between two renames leaves the new set whole and nothing beside it") {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    const Outcome outcome = shell(fmt::format(R"(
      knight-tablegen --out out && knight-tablegen --max-area 12 --out new
      ulimit -c 0
      SIGNAL={} "$VARIANTS/interrupted-tablegen" --max-area 12 --out out
      echo $?
      diff -r new out)",
                                              signal));
    CHECK(outcome.status == 0);
    CHECK(outcome.out == fmt::format("{}\n", 128 + signal));
  }
}

TEST_CASE("knight-tablegen refuses bad usage") {
  check_refused("knight-tablegen", "--out is required");
  check_refused("knight-tablegen --out ''", "--out");
  check_refused("knight-tablegen --out x --fast", "--fast");
  for (const std::string area : {"0", "677", "0x40", "-1"}) {
    check_refused("knight-tablegen --out x --max-area " + area, "from 1 to 676");
  }
  check_refused("touch file; knight-tablegen --out file", "cannot create the directory");
}

}  // namespace knight::detail::test
