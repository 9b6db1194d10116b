#include <doctest/doctest.h>

#include <string>

#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("knight count prints the number, and says on stderr what tables would give") {
  const auto note = [](const std::string& words) {
    return "knight count: that is " + words + "\n";
  };
  CHECK(shell("knight count 6 --closed") ==
        Outcome{0, "710064\n", note("9862 loops from 36 starts in 2 directions")});
  for (const std::string given : {"--start A1", "--end C3"}) {
    CHECK(shell("knight count 6 --closed " + given) ==
          Outcome{0, "19724\n", note("9862 loops in 2 directions")});
  }
  CHECK(shell("knight count 3x4") == Outcome{0, "16\n", note("8 paths in 2 directions")});
  CHECK(shell("knight count 3 --holes B2 --closed") ==
        Outcome{0, "16\n", note("1 loop from 8 starts in 2 directions")});
  CHECK(output_of("knight count 5 --start A1") == "304\n");
  CHECK(output_of("knight count 6 --closed --prefix A1B3") == "9862\n");
  CHECK(output_of("knight count 1") == "1\n");
  CHECK(output_of("knight count 4") == "0\n");
  CHECK(output_of(R"(knight count --map "$DATA/maps/holy_8x8.txt")") == "48422\n");
}

TEST_CASE("knight count refuses what is too large, and says what helps") {
  for (const std::string board : {"8", "100", "6 10000"}) {
    check_refused("knight count " + board, "too large to count");
    check_says(shell("knight count " + board).err, {"--prefix", "--holes", "--closed", "--limit"});
  }
  CHECK_FALSE(contains(shell("knight count 8 --closed").err, "--closed"));
  check_refused("knight count 1001 1000", "the limit is 1000000 squares");
  check_refused("knight count 5 --all", "it is an option of 'knight solve'");
}

}  // namespace knight::detail::test
