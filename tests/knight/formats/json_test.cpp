#include <doctest/doctest.h>
#include <fmt/format.h>

#include <knight/tours.hpp>
#include <string>

#include "shell.hpp"

namespace knight::detail::test {

TEST_CASE("json is one object on one line, with pairs of row and column from 0") {
  CHECK(output_of("knight solve 4 3 --format json") ==
        R"({"rows":4,"columns":3,"outcome":"found","tour":[[0,0],[2,1],[0,2],[1,0],[3,1],[1,2],)"
        R"([2,0],[0,1],[2,2],[3,0],[1,1],[3,2]]})"
        "\n");
  std::string pairs;
  for (const Square square : parse_squares(output_of("knight tour 130 70 --start C4"))) {
    pairs += fmt::format(",[{},{}]", square.row, square.column);
  }
  CHECK(output_of("knight tour 130 70 --start C4 --format json") ==
        R"({"rows":130,"columns":70,"outcome":"found","tour":[)" + pairs.substr(1) + "]}\n");
  CHECK(output_of("knight tour 1000000 --format json | dd bs=1 count=63 2>/dev/null") ==
        R"({"rows":1000000,"columns":1000000,"outcome":"found","tour":[[0,)");
}

TEST_CASE("an impossible puzzle has its object too, with the reason that stderr has") {
  for (const std::string request : {"solve 4 5 --closed", "tour 4 5 --start B2",
                                    "solve 4 5 --holes A1A3", "solve 4 5 --prefix A1B3C1A2B4C2"}) {
    const Outcome plain = shell("knight " + request);
    const std::size_t begin = plain.err.find(": ") + 2;
    const std::string reason = plain.err.substr(begin, plain.err.size() - begin - 1);
    const std::string object =
        fmt::format(R"({{"rows":4,"columns":5,{}"outcome":"impossible","tour":[],"reason":"{}"}})"
                    "\n",
                    contains(request, "holes") ? R"("holes":[[0,0],[2,0]],)" : "", reason);
    CHECK(shell("knight " + request + " --format json") == Outcome{1, object, plain.err});
  }
}

TEST_CASE("the object of knight show has its verdict, and the legal part of the path") {
  const auto check_object = [](const std::string& request, int status, Facts facts) {
    const Outcome outcome = shell(request + " --format json");
    CHECK(outcome.status == status);
    check_says(outcome.out, facts);
    CHECK(outcome.out.find('\n') == outcome.out.size() - 1);
    CHECK(contains(outcome.out, "reason") == (status == 1));
  };
  const std::string tour = "knight solve 4 3 | knight show";
  check_object(tour, 0, {R"({"rows":4,"columns":3,"outcome":"tour","tour":[[0,0],)", "[3,2]]}"});
  check_object(tour + " --closed", 1, {R"("not closed")", R"("reason":"an open tour)"});
  check_object(tour + " --start A2", 1, {R"("wrong start")", "not from A2"});
  check_object(tour + " --holes A1", 1, {R"("not a tour","tour":[],"reason":"line 1: square 1)"});
  check_object("echo A1B3C3 | knight show", 1, {R"("not a tour","tour":[[0,0],[2,1]],)"});
  check_object("echo A1B3C1A2B4C2 | knight show --size 4x5", 1,
               {R"("unfinished")", "6 of the 20", "C2, cannot be finished"});
}

}  // namespace knight::detail::test
