#include <doctest/doctest.h>
#include <fmt/format.h>

#include "files.hpp"
#include "shell.hpp"
#include "terminal.hpp"

namespace knight::detail::test {
namespace {

void check_shows(std::string_view script, int status, Facts facts) {
  const Outcome outcome = shell(script);
  INFO(std::string(script), ": ", outcome);
  CHECK(outcome.status == status);
  check_says(outcome.out, facts);
}

std::string show_file(std::string_view name) {
  return fmt::format(R"(knight show "$DATA/pasted/{}.txt")", name);
}

}  // namespace

TEST_CASE("knight show gives the collected tours their verdicts") {
  for (const auto& file : data_files("pasted/tour")) {
    CHECK(output_of("knight show", read_file(file)).starts_with("tour: "));
  }
  check_shows(show_file("unclear/three_grids"), 1, {"not a tour: line 12", "3 paths"});
  check_shows(show_file("tour/grid_chess_frame"), 0, {"open", "D5", "C5", "grid", "bottom", "8x8"});
  check_shows(show_file("tour/coords_zero_arrows"), 0,
              {"open", "(0,0)", "(2,3)", "pairs", "0", "3x4"});
  check_shows(show_file("not_a_tour/13_to_14_is_straight"), 1, {"square 14", "E5", "move", "B5"});
  check_shows(show_file("not_a_tour/27_twice_no_28"), 1, {"27", "repeated", "line 5", "line 7"});
  check_shows(show_file("not_a_tour/square_15_wraps_round"), 1, {"square 15", "(5,6)", "(7,0)"});
  check_shows(show_file("unfinished/stuck_at_55"), 1,
              {"55 of the 64", "cannot be finished", "can."});
  check_shows(show_file("tour/moves_open") + " --closed", 1, {"not closed", "A1", "F5"});
}

TEST_CASE("knight show --start tells a stuck path from a tour, and rejects a tour from elsewhere") {
  const std::string stuck = R"(knight show "$DATA/printed/stuck_one_short_from_B3.txt")";
  check_shows(stuck + " --start B3", 1, {"unfinished", "24 of the 25", "from B3", "lines 3 to 7"});
  check_shows(stuck + " --start 3,2", 1, {"unfinished"});
  check_shows(stuck + " --start a1", 0, {"tour: ", "from A1"});
  check_shows(stuck + " --start E5", 1, {"wrong start", "from A1", "not from E5"});
  check_refused(stuck + " --size 5 --start F1", "--start");
}

TEST_CASE("knight show judges every path, and prints the worst") {
  const std::string show = R"(knight show "$DATA/outputs_in_blocks/)";
  check_shows(show + R"(tour/many_grids.txt")", 0, {"tour: ", "\nJudged 4 paths: all are right"});
  check_shows(show + R"(tour/two_lists.txt" --closed)", 1, {"not closed: line 2: ", "1 is right"});
  check_shows(show + R"(tour/one_grid_a_size.txt" --size 6)", 0, {"2 grids of other sizes", "6x6"});
  check_shows(show + R"(unfinished/tour_then_stuck.txt")", 1, {"unfinished: lines 12 to 19: "});
  CHECK(shell(show + R"(not_a_tour/one_of_many_lists_jumps.txt" --format path)").out ==
        "A1B3C1A2B4D5C3E2D4\n");
}

TEST_CASE("knight show lets a hole explain a 0, and names turn a grid that has no labels") {
  check_shows(
      "knight solve 5 --holes A1 --start B3 --format grid | sed 's/#/0/' | knight show --holes A1",
      0, {"tour: ", "from B3", "1 hole"});
  const std::string both =
      "{ knight tour 5 --start A1 --format grid | sed '1!G;h;$!d'; knight tour 5 --start A1; } | ";
  check_shows(both + "knight show --start A1", 0, {"tour: ", "from A1", "row 1 at the bottom"});
  check_shows(both + "knight show --start A5", 1, {"wrong start", "from A1"});
  check_refused("knight solve 5 | knight show --holes F1", "--holes: F1 is off the 5x5 board");
}

TEST_CASE("knight show reads all that knight prints") {
  for (const std::string request :
       {"solve 1", "solve 3 4", "solve 4 3", "tour 3 40", "tour 40 3", "tour 30 --closed",
        "solve 3 --holes B2", "solve 1 3 --holes A1C1", "solve 3 2 --holes B1A2B2A3",
        R"(solve --map "$DATA/maps/holy_8x8.txt")"}) {
    const std::string path = output_of("knight " + request);
    for (const std::string format : {"path", "grid", "board", "json"}) {
      if (format != "path" || !(contains(request, "holes") || contains(request, "map"))) {
        const Outcome outcome = shell(
            fmt::format("knight {} --format {} | knight show --format path", request, format));
        INFO(request, " as ", format, ": ", outcome);
        CHECK(outcome.status == 0);
        CHECK(outcome.out == path);
        CHECK(outcome.err.starts_with("tour: "));
      }
    }
  }
  check_shows("knight solve 3 --holes B2 | knight show --holes B2", 0, {"closed", "1 hole"});
  check_shows("echo 1 4 3 | knight-lookup | knight show", 0, {"open", "4x3"});
  check_shows("knight tour 3 10027 --format board | knight show", 0, {"3x10027"});
  check_shows("knight tour 300 --format board | iconv -t UTF-16 | knight show", 0, {"300x300"});
}

TEST_CASE("knight show reads its own JSON back exactly") {
  const std::string unfinished =
      "echo A1B3C1 | knight show --size 5x6 --holes F5 --format json 2>&-";
  check_shows(unfinished + " | knight show", 1,
              {"unfinished", "3 of the 29", "JSON", "5x6", "1 hole"});
  check_shows("knight solve 4 3 --all --format json | knight show --expect 16", 0, {"16 paths"});
  check_shows("echo A1B3C3 | knight show --format json 2>&- | knight show", 1, {"not a tour"});
  check_shows(R"(printf '{\n "tour": [\n  [0,\n 1]],\n "columns": 2,\n "holes": [[0, 0]],
                  "outcome": "found", "rows": 1\n}\n' | knight show)",
              0, {"tour: ", "B1", "1x2"});
  check_refused("knight solve 4 --format json 2>&- | knight show", "no tour was found");
}

TEST_CASE("knight show --expect wants exactly so many different tours, and no fault") {
  for (const std::string format : {"path", "grid"}) {
    const std::string all = "knight solve 3 4 --all --format " + format;
    check_shows(all + " | knight show --expect 16", 0, {"tour: ", "16 paths: all are right"});
    check_shows(all + " | knight show --expect 15", 1, {"wrong count: 16 different tours, not 15"});
  }
  const std::string all = "knight solve 3 4 --all | ";
  check_shows(all + "sed '3p;9d' | knight show --expect 16", 1,
              {"wrong count: 15 different tours, not 16", "line 4 repeats the one on line 3"});
  check_shows(all + "sed 3p | knight show --expect 16", 1,
              {"wrong count: 16 different tours; ", "line 4 repeats"});
  check_shows(all + "sed '3s/..$//' | knight show --expect 16", 1, {"15 different tours, not 16"});
  check_shows(all + "sed '3{p;s/C2/C1/;}' | knight show --expect 16", 1, {"not a tour: line 4"});
  check_shows("echo none | knight show --expect 16", 1, {"wrong count: 0 different tours"});
  check_refused("knight show --expect 0 /dev/null", "--expect");
}

TEST_CASE("knight show takes a lone 0 for no tour, unless the board has one square") {
  check_refused("echo 0 | knight show", "no tour was found");
  check_shows("echo 0 | knight show --size 1", 0, {"tour: ", "1x1"});
}

TEST_CASE("knight show refuses a line that a terminal has cut short") {
  const Terminal terminal;
  terminal.type(output_of("knight tour 40") + "\x04");
  const Outcome outcome = shell("knight show <" + terminal.path());
  CHECK(outcome.status == 2);
  CHECK(outcome.out.empty());
  check_says(outcome.err, {"4095 bytes", "in a file or through a pipe"});
}

TEST_CASE("knight show says how an unfinished path goes on") {
  check_shows("echo A1B3C1A2B4C2A3 | knight show --size 4x5", 1, {"7 of the 20", "6", "C2", "D3"});
  check_shows("echo C2D4B3C1 | knight show --size 8", 1,
              {"Square 3, B3", "\nAfter B3: A1 has only one way in"});
  check_shows("echo '(1,2) (3,3) (2,1) (0,2)' | knight show --size 8", 1,
              {"(0,0) has only one way"});
  check_shows("echo B1 | knight show --size 5", 1, {"No tour starts on B1", "colour", "on A1"});
  check_shows("echo A1B3C1 | knight show --size 5 --start C3", 1, {"wrong start", "not from C3"});
  check_shows("knight test --timeout 60 --starts 5 echo A1B3C1E2C3B1", 1,
              {"unfinished", "only one way in"});
  check_shows("echo A1B3C1A2B4 | knight show --size 4x5", 1, {"5 of the 20", "D3 next"});
  check_shows("echo '(0,0) (2,1)' | knight show --size 4x5", 1, {"(0,2) next"});
  check_shows("echo A1B3C1 | knight show", 1, {"3 of the 9", "no tour", "--size"});
  check_shows("echo A1B3C1 | knight show --size 5 --closed", 1, {"no closed tour"});
  check_shows("echo A1B3C1 | knight show --size 100", 1, {"3 of the 10000"});
  check_shows("echo A1B3C1 | knight show --size 1001x1000", 1,
              {"3 of the 1001000", "up to 1000000"});
  check_shows("echo '(1,1) (2,3)' | knight show --size 8", 1, {"2 of the 64", "from 0 or from 1"});
  check_shows("echo A1B3C1 | knight show --size 4x5 --format grid 2>&- | knight show", 1,
              {"3 of the 20"});
}

TEST_CASE("the picture of a path that is no tour marks the fault, and the squares that are left") {
  for (const std::string name :
       {"not_a_tour/13_to_14_is_straight", "not_a_tour/27_twice_no_28", "unfinished/stuck_at_55"}) {
    check_shows(show_file(name) + " --format svg", 1, {"<svg", "missed", "annotation", "</svg>"});
  }
  CHECK_FALSE(
      contains(output_of(show_file("tour/moves_open") + " --format svg 2>&-"), "annotation"));
}

TEST_CASE("knight show refuses what is past its limits") {
  check_refused("knight show /dev/null", "no tour was found");
  check_refused("printf '1\\0' | knight show", "line 1: byte 0x00");
  check_refused("yes +----------------------------+ 2>&- | knight show", "limit of 64 MiB");
  check_refused("echo A1 Z1000001 | knight show", "past the limit");
  check_refused("knight tour 8 --format grid | knight show --size 9", "the grid is 8x8, not 9x9");
  check_refused("knight show a b", "'b' was not expected; it takes one file\n");
  check_refused("knight show missing", "missing: cannot open");
}

}  // namespace knight::detail::test
