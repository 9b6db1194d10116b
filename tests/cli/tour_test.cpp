#include <doctest/doctest.h>
#include <fmt/format.h>

#include "referee.hpp"
#include "shell.hpp"
#include "terminal.hpp"

namespace knight::test {
namespace {

struct Request {
  long rows;
  long columns;
  long row;
  long column;

  [[nodiscard]] Outcome run(std::string_view more = "") const {
    return shell(
        fmt::format("knight tour {} {} --start {},{} {}", rows, columns, row, column, more));
  }
};

void check_impossible(const Outcome& outcome, std::string_view reason, std::string_view remedy) {
  INFO(outcome);
  CHECK(outcome.status == 1);
  CHECK(outcome.out == "impossible\n");
  CHECK(contains(outcome.err, reason));
  CHECK(outcome.err.ends_with(fmt::format("{}\n", remedy)));
}

}  // namespace

TEST_CASE("knight tour answers where other programs fail") {
  std::vector<Request> requests{{5, 5, 3, 1},
                                {8, 8, 4, 3},
                                {19, 19, 12, 6},
                                {3, 7, 3, 7},
                                {4, 31, 1, 1},
                                {70, 70, 51, 34},
                                {1000, 1000, 89, 321},
                                {4, 5, 1, 1},
                                {1, 1, 1, 1},
                                {3, 1'000'000, 2, 777'777},
                                {1'000'000, 4, 999'999, 4}};
  for (long start = 0; start < 36; ++start) {
    requests.push_back({6, 6, 1 + start / 6, 1 + start % 6});
  }
  for (const Request& request : requests) {
    const Outcome outcome = request.run();
    INFO(request.rows, "x", request.columns, ": ", outcome);
    CHECK(outcome.status == 0);
    CHECK(outcome.err.empty());
    CHECK(outcome.out.ends_with('\n'));
    CHECK(Referee(request.rows, request.columns)
              .read(outcome.out)
              .is_tour_from(request.row, request.column));
  }
}

TEST_CASE("knight tour has defaults, closes on request and always gives the same tour") {
  CHECK(shell("knight tour 30") == shell("knight tour 30 30 --start a1 --format path"));
  CHECK(shell("knight tour 6 --closed").out ==
        "A1B3A5C6E5F3E1D3C1A2B4A6C5E6F4E2D4F5D6B5A3B1C3A4B6D5F6E4F2D1B2C4D2F1E3C2\n");
  Referee referee(51, 40);
  referee.read(shell("knight tour 51 40 --closed --start ab33").out);
  CHECK(referee.is_tour_from(33, 28));
  CHECK(referee.is_closed());
}

TEST_CASE("knight tour keeps its tours from release to release") {
  CHECK(shell("knight tour 24 --start 7,9 | cksum").out == "318538504 1513\n");
  CHECK(shell("knight tour 3 101 --start 2,50 | cksum").out == "3207240063 832\n");
  CHECK(shell("knight tour 101 4 | cksum").out == "195250618 1185\n");
  CHECK(shell("knight tour 19 --start 12,6 | cksum").out == "754589050 913\n");
  CHECK(shell("knight tour 40 33 --closed | cksum").out == "3226502995 3944\n");
}

TEST_CASE("knight tour says why there is no tour, and what works") {
  check_impossible(Request{19, 19, 1, 2}.run(), "changes colour", "--start A1 works");
  check_impossible(Request{999'999, 999'999, 1, 2}.run(), "changes colour", "--start A1 works");
  check_impossible(Request{4, 9, 2, 1}.run(), "two middle rows", "--start A1 works");
  check_impossible(Request{9, 4, 1, 2}.run(), "two middle columns", "--start A1 works");
  check_impossible(Request{3, 8, 2, 3}.run(), "a search of them all", "--start A1 works");
  check_impossible(Request{3, 3, 1, 1}.run(), "no tour from any square", "the centre, B2");
  check_impossible(Request{4, 5, 4, 2}.run("--closed"), "no closed tour",
                   "without --closed, --start B4 works");
  check_impossible(Request{5, 5, 1, 2}.run("--closed"), "even number",
                   "without --closed, --start A1 works");
}

TEST_CASE("the formats, which knight solve shares") {
  CHECK(shell("knight solve 3 4 --format grid").out ==
        " 1  4  7 10\n"
        " 8 11  2  5\n"
        " 3  6  9 12\n");
  CHECK(shell("knight solve 3 4 --format board").out ==
        "     A  B  C  D\n"
        "  +------------\n"
        "1 |  1  4  7 10\n"
        "2 |  8 11  2  5\n"
        "3 |  3  6  9 12\n");
  CHECK(shell("knight tour 1 --format grid").out == "1\n");
  CHECK(shell("knight tour 120 130 --format grid | tr -s ' ' '\\n' | sort -un | grep -c .").out ==
        "15600\n");
  CHECK(shell("knight tour 120 130 --format board | awk '{ print length }' | uniq").out == "785\n");

  const std::string picture = shell("knight solve 3 4 --format svg").out;
  CHECK(picture.starts_with("<svg "));
  CHECK(picture.ends_with("</svg>\n"));
  CHECK(contains(picture, "from A1 to D3</title>"));
  CHECK(contains(picture, R"(points="20,20 100,60")"));
  CHECK(contains(picture, R"(<text x="140" y="103">12</text>)"));
  CHECK(contains(shell("knight tour 1 --format svg").out, ">1</text>"));
  CHECK(contains(shell("knight tour 6 --closed --format svg").out, "stroke-dasharray"));
  CHECK_FALSE(contains(shell("knight tour 100 --format svg").out, ">101</text>"));
}

TEST_CASE("knight tour refuses what is past its limits") {
  check_refused("knight tour 1000001", "from 1 to 1000000");
  check_refused("knight tour 8 ''", "Q (columns)");
  check_refused("knight tour 5000 5001 --format grid", "the limit is 25000000 squares");
  check_refused("knight tour 1000000 --format board", "the limit is 25000000 squares");
  check_refused("knight tour 501 500 --format svg", "the limit is 250000 squares");
  check_refused("knight tour 8 --format png", "'png' is not one of");
  for (const std::string format : {"path", "grid", "svg"}) {
    check_refused("knight tour 100 >/dev/full --format " + format, "stdout: cannot write");
  }
}

TEST_CASE("a closed pipe ends knight tour quietly") {
  CHECK(shell("knight tour 1000000 | head -c 2") == Outcome{0, "A1", ""});
  CHECK(shell("trap '' PIPE; knight tour 1000000 | head -c 2") == Outcome{0, "A1", ""});
}

TEST_CASE("--start - reads the row and the column") {
  const Outcome expected = shell("knight tour 8 --start 4,3");
  for (const std::string_view input : {"4\n3\n", "4 3", "4,3\n", "\xEF\xBB\xBF 4\r\n\r\n3\r\n"}) {
    CHECK(shell("knight tour 8 --start -", input) == expected);
  }
  check_refused("knight tour 8 --start -", "the input ended before the start's row");
  check_refused("echo 4 | knight tour 8 --start -", "the input ended before the start's column");
  check_refused(R"(printf '4\n9\n3\n' | knight tour 8 --start -)", "line 2: column: '9' is not");
  check_refused("echo 4 3 9 | knight tour 8 --start -", "stdin: line 1: '9' follows the column");
  check_refused("knight tour 8 --start - </dev/zero", "is not a row");
}

TEST_CASE("--start - prompts at a terminal, and asks again after a bad value") {
  const Terminal terminal;
  terminal.type("nine 5\n4\n0\n3\n");
  const Outcome outcome = shell("knight tour 8 7 --start - <" + terminal.path());
  CHECK(outcome.out == shell("knight tour 8 7 --start 4,3").out);
  CHECK(outcome.err ==
        "Start row (1 to 8): knight tour: row: 'nine' is not a whole number from 1 to 8\n"
        "Start row (1 to 8): Start column (1 to 7): knight tour: column: '0' is not a whole number "
        "from 1 to 7\n"
        "Start column (1 to 7): ");
  terminal.type("1 1 1\n1\n1 x\n4 3\n");
  const Outcome after_surplus = shell("knight tour 8 7 --start - <" + terminal.path());
  CHECK(after_surplus.out == outcome.out);
  CHECK(contains(after_surplus.err, "knight tour: 'x' follows the column\nStart row"));
  terminal.type("4\n\x04");
  CHECK(shell("knight tour 8 --start - <" + terminal.path()).status == 2);
}

TEST_CASE("a long run shows progress, but only on a terminal") {
  const Terminal terminal;
  // The reader's pause makes the run long on any machine.
  const auto slow_run = [](const std::string& redirection) {
    return shell("knight tour 500 " + redirection + " | { sleep 1; cat >/dev/null; }");
  };
  CHECK(slow_run("") == Outcome{});
  CHECK(slow_run("2>" + terminal.path()) == Outcome{});
  const std::string screen = terminal.screen();
  CHECK(screen.starts_with("\rwriting the tour: "));
  CHECK(screen.ends_with("%\r\x1B[K"));
}

}  // namespace knight::test
