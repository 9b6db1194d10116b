#include <doctest/doctest.h>
#include <fmt/format.h>

#include <fmt/ranges.h>
#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "notation/notation.hpp"
#include "referee.hpp"
#include "shell.hpp"
#include "terminal.hpp"

namespace knight::detail::test {
namespace {

struct Request {
  long rows;
  long columns;
  long row;
  long column;
};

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
    const std::string tour = output_of(fmt::format("knight tour {} {} --start {},{}", request.rows,
                                                   request.columns, request.row, request.column));
    INFO(request.rows, "x", request.columns);
    CHECK(tour.ends_with('\n'));
    CHECK(Referee(request.rows, request.columns)
              .read(tour)
              .is_tour_from(request.row, request.column));
  }
}

TEST_CASE("knight tour has defaults, closes on request and always gives the same tour") {
  CHECK(output_of("knight tour 30") == output_of("knight tour 30 30 --start a1 --format path"));
  CHECK(output_of("knight tour 6 --closed") ==
        "A1B3A5C6E5F3E1D3C1A2B4A6C5E6F4E2D4F5D6B5A3B1C3A4B6D5F6E4F2D1B2C4D2F1E3C2\n");
  Referee referee(51, 40);
  referee.read(output_of("knight tour 51 40 --closed --start ab33"));
  CHECK(referee.is_tour_from(33, 28));
  CHECK(referee.is_closed());
}

TEST_CASE("knight tour keeps its tours from release to release") {
  CHECK(output_of("knight tour 24 --start 7,9 | cksum") == "318538504 1513\n");
  CHECK(output_of("knight tour 3 101 --start 2,50 | cksum") == "3207240063 832\n");
  CHECK(output_of("knight tour 101 4 | cksum") == "195250618 1185\n");
  CHECK(output_of("knight tour 19 --start 12,6 | cksum") == "754589050 913\n");
  CHECK(output_of("knight tour 40 33 --closed | cksum") == "3226502995 3944\n");
}

TEST_CASE("knight tour says why there is no tour, and what works") {
  check_impossible("knight tour 19 --start 1,2", {"colour", "--start A1"});
  check_impossible("knight tour 999999 --start 1,2", {"colour", "--start A1"});
  check_impossible("knight tour 4 9 --start 2,1", {"middle rows", "--start A1"});
  check_impossible("knight tour 9 4 --start 1,2", {"middle columns", "--start A1"});
  check_impossible("knight tour 3 8 --start 2,3", {"search", "--start A1"});
  check_impossible("knight tour 3", {"any square", "centre", "B2"});
  check_impossible("knight tour 4 5 --start B4 --closed", {"closed", "without --closed", "B4"});
  check_impossible("knight tour 5 --start B1 --closed", {"even", "without --closed", "A1"});
}

TEST_CASE("the formats, which knight solve shares") {
  CHECK(output_of("knight solve 3 4 --format grid") ==
        " 1  4  7 10\n"
        " 8 11  2  5\n"
        " 3  6  9 12\n");
  CHECK(output_of("knight solve 3 4 --format board") ==
        "     A  B  C  D\n"
        "  +------------\n"
        "1 |  1  4  7 10\n"
        "2 |  8 11  2  5\n"
        "3 |  3  6  9 12\n");
  CHECK(output_of("knight tour 1 --format grid") == "1\n");
  CHECK(output_of("knight tour 120 130 --format grid | tr -s ' ' '\\n' | sort -un | grep -c .") ==
        "15600\n");
  CHECK(output_of("knight tour 120 130 --format board | awk '{ print length }' | uniq") == "785\n");
}

TEST_CASE("a grid has the numbers that plain formatting gives the path") {
  for (const Board board : {Board{3, 4}, Board{10, 10}, Board{3, 3400}, Board{251, 400}}) {
    const std::string command = fmt::format("knight tour {} {}", board.rows, board.columns);
    const std::string path = output_of(command);
    std::vector<std::string> cells(area(board));
    std::size_t number = 0;
    for (std::string_view rest = path; const auto square = take_square(rest);) {
      cells[index_of(transposed(board), transposed(*square))] =
          fmt::format("{:>{}}{}", ++number, std::to_string(area(board)).size(),
                      square->column + 1 == board.columns ? "\n" : " ");
    }
    CHECK(output_of(command + " --format grid") == fmt::format("{}", fmt::join(cells, "")));
  }
}

TEST_CASE("--name lets one firmware hold two tours of one board") {
  CHECK(output_of(R"sh(
    knight tour 8 --format c --name left >left.h
    knight solve 8 --start C4 --format c --name Right_2 >right.h
    knight tour 8 --start H8 | knight show --format c --name third >third.h 2>&-
    knight tour 8 --format c >plain.h
    cat >levels.c <<'END'
#include <stdio.h>
#include "left.h"
#include "plain.h"
#include "right.h"
#include "third.h"
int main(void) {
  printf("%d %d %u %u %u %d\n", LEFT_ROWS, LEFT_COLUMNS, LEFT_START, Right_2_next(RIGHT_2_START),
         THIRD_START, left_next(0) == knight_8x8_next(0));
}
END
    cc levels.c -o levels && ./levels)sh") == "8 8 0 16 63 1\n");
  for (const std::string name : {"''", "2nd", "a-b", "'a b'", "'*/'", "\u00E9"}) {
    check_refused("knight tour 8 --format c --name " + name, "is no C identifier");
  }
  check_refused("knight tour 8 --name left", "--name needs --format c");
}

TEST_CASE("a picture has the tour's moves, numbers and ends") {
  const std::string picture = output_of("knight solve 3 4 --format svg");
  CHECK(picture.starts_with("<svg "));
  CHECK(picture.ends_with("</svg>\n"));
  check_says(picture, {"<title>", "3x4", "A1", "D3", "</title>"});
  // The numbers, in reading order wherever they are drawn, are those of the grid.
  CHECK(output_of(R"(awk -F'["<>]' '/^<text x="[0-9]/ && $7 ~ /^[0-9]/ { print $5, $3, $7 }' |
                     sort -n -k1,1 -k2,2 | cut -d' ' -f3 | xargs)",
                  picture) == "1 4 7 10 8 11 2 5 3 6 9 12\n");
  CHECK(output_of("grep -c '<polyline'", picture) == "11\n");
  CHECK(contains(output_of("knight tour 1 --format svg"), ">1</text>"));
  CHECK(contains(output_of("knight tour 6 --closed --format svg"), "stroke-dasharray"));
  CHECK_FALSE(contains(output_of("knight tour 6 --format svg"), "stroke-dasharray"));
  CHECK_FALSE(contains(output_of("knight tour 100 --format svg"), ">101</text>"));
}

TEST_CASE("knight tour refuses what is past its limits") {
  check_refused("knight tour 1000001", "from 1 to 1000000");
  check_refused("knight tour 8 ''", "Q (columns)");
  check_refused("knight tour 5000 5001 --format grid", "the limit is 25000000 squares");
  check_refused("knight tour 1000000 --format board", "the limit is 25000000 squares");
  check_refused("knight tour 501 500 --format svg", "the limit is 250000 squares");
  check_refused("knight tour 256 257 --format c", "the limit is 65536 squares");
  check_refused("knight tour 8 --format png", "'png' is not one of");
  for (const std::string format : {"path", "grid", "svg"}) {
    check_refused("knight tour 100 >/dev/full --format " + format, "stdout: cannot write");
  }
}

TEST_CASE("a closed pipe ends knight tour quietly") {
  CHECK(shell("knight tour 1000000 | dd bs=2 count=1 2>/dev/null") == Outcome{0, "A1", ""});
  CHECK(shell("trap '' PIPE; knight tour 1000000 | dd bs=2 count=1 2>/dev/null") ==
        Outcome{0, "A1", ""});
}

TEST_CASE("--start - reads the row and the column") {
  const std::string expected = output_of("knight tour 8 --start 4,3");
  for (const std::string_view input : {"4\n3\n", "4 3", "4,3\n", "C4;\n", "(4, 3)", "4;\n3;\n",
                                       R"("4","3")", "\xEF\xBB\xBF 4\r\n\r\n3\r\n"}) {
    CHECK(output_of("knight tour 8 --start -", input) == expected);
  }
  check_refused("knight tour 8 --start -", "the input ended before the start's row");
  check_refused("echo 4 | knight tour 8 --start -", "the input ended before the start's column");
  check_refused(R"(printf '4\n9\n3\n' | knight tour 8 --start -)", "line 2: column: '9' is not");
  check_refused("echo 4 3 9 | knight tour 8 --start -", "stdin: line 1: start: '4 3 9' is not one");
  check_refused("knight tour 8 --start - </dev/zero", "is not a row");
}

TEST_CASE("--start - prompts at a terminal, and asks again after a bad value") {
  const Terminal terminal;
  terminal.type("nine 5\n4\n0\n3\n");
  const Outcome outcome = shell("knight tour 8 7 --start - <" + terminal.path());
  CHECK(outcome.out == output_of("knight tour 8 7 --start 4,3"));
  check_says(outcome.err, {"row (1 to 8)", "'nine 5'", "row (1 to 8)", "column (1 to 7)", "'0'",
                           "column (1 to 7)"});
  terminal.type("1 1 1\n1\n1 x\n4 3\n");
  const Outcome after_surplus = shell("knight tour 8 7 --start - <" + terminal.path());
  CHECK(after_surplus.out == outcome.out);
  check_says(after_surplus.err, {"'1 1 1' is not one square", "row (1 to 8)", "column (1 to 7)",
                                 "'1 1 x' is not one square", "row (1 to 8)"});
  terminal.type("4\n\x04");
  CHECK(shell("knight tour 8 --start - <" + terminal.path()).status == 2);
}

TEST_CASE("a long run shows progress, but only on a terminal") {
  const Terminal terminal;
  // The reader's pause makes the run long on any machine.
  const auto slow_run = [](const std::string& redirection) {
    return output_of("knight tour 500 " + redirection + " | { sleep 1; cksum; }");
  };
  CHECK(slow_run("") == slow_run("2>" + terminal.path()));
  const std::string screen = terminal.screen();
  CHECK(screen.starts_with("\rwriting the tour: "));
  CHECK(screen.ends_with("   \r"));
}

}  // namespace knight::detail::test
