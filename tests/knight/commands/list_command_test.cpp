#include <doctest/doctest.h>
#include <fmt/format.h>

#include <string>
#include <string_view>

#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("each tour of a list is as knight solve prints it") {
  const std::string puzzle = "knight solve 3 4 --start A1";
  CHECK(output_of(puzzle + " --all | wc -l") == "2\n");
  for (const std::string format : {"path", "json", "grid", "board"}) {
    const auto with = [&](std::string_view options) {
      return output_of(fmt::format("{} --format {} {}", puzzle, format, options));
    };
    const bool is_grid = format == "grid" || format == "board";
    const std::string both =
        fmt::format("{}{}{}", with(""), is_grid ? "\n" : "", with("--prefix A1C2A3B1D2B3C1D3"));
    CHECK(with("--all") == both);
    CHECK(with("--limit 99") == both);
    CHECK(with("--all --limit 1") == with(""));
  }
  CHECK(output_of("knight solve 5 --all | sort -u | wc -l") == "1728\n");
}

TEST_CASE("with no tour, --all changes nothing") {
  for (const std::string request : {"4", "4 5 --prefix A1B3C1A2B4C2", "5 --closed --format json"}) {
    CHECK(shell("knight solve --all " + request) == shell("knight solve " + request));
  }
}

TEST_CASE("a list ends quietly when its reader has had enough") {
  CHECK(output_of("knight solve 26 --all | head -n 1") == output_of("knight solve 26"));
  check_refused("knight solve 8 --all >/dev/full", "stdout: cannot write");
}

TEST_CASE("what cannot hold a list is refused with the cause") {
  for (const std::string list : {"--all", "--limit 2"}) {
    check_refused("knight solve 5 --format svg " + list, "holds one tour");
    check_refused("knight solve 4 --format c " + list, "holds one tour");
    check_refused("knight solve --input - " + list, "asks for one tour of each");
  }
  check_refused("knight solve 5 --limit 0", "--limit: '0' is not a whole number from 1");
}

}  // namespace knight::detail::test
