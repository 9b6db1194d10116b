// Which paths are judged, and the rules that keep a fault from being skipped.
#include <algorithm>
#include <random>
#include <string>
#include <string_view>

#include "layouts.hpp"

namespace knight::detail::test::printing {
namespace {

const std::string other_grid_3x4 = " 3  6  9 12\n 8 11  4  1\n 5  2  7 10\n";

}  // namespace

TEST_CASE("a closed tour may end with its start again") {
  const std::string ring = "a1\nb3\nc1\na2\nc3\nb1\na3\nc2\na1\n";
  gives(ring + ring, {"tour: a closed", "1 repeat"}, {.holes = {{1, 1}}});
}

TEST_CASE("noise: what may be left of a grid or a list is refused") {
  gives(grid_3x4 + "Tour 2\n3 6 9 12\n8 11 4\n5 2 7 10\n", {"refused: line 5"});
  gives(grid_3x4 + "Tour 2\n3 6 9\n", {"refused: line 5"});
  gives("0 0\n1 2\n2 0\n0 1\n1\n2 1\n0 2\nTour 2\n" + pairs_3x4, {"not a tour: line 6"});
  gives(grid_3x4 + "Stuck after (0,0) (1,2) (2,0) (0,1)", {"unfinished: line 4"});
  gives("a1 c2 a3 oops d2 b3 c1 a2 c3 d1 b2 d3\nTour 2\n" + names_3x4, {"not a tour: line 1"});
}

TEST_CASE("selection: only a legal path is a stage, and only a sound grid is of another size") {
  gives("a1 c2 a3 b1 d2\n" + names_3x4, {"tour: ", "1 earlier stage"});
  gives("a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 d3\n" + names_3x4, {"not a tour: line 1"});
  gives("1 4 7 10\n8 11 2 5\n3 0 9 12\n\n" + grid_3x4, {"not a tour", "number 6"});
  gives("a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 a4\n" + names_3x4, {"unfinished: line 1"});
  const std::string grid_4x3 = "Turned\n1 8 3\n4 11 6\n7 2 9\n10 5 12\n";
  gives(grid_3x4 + grid_4x3, {"tour: ", "1 grid of another size", "3x4"}, {Board{3, 4}});
  gives(grid_3x4 + "Next\n1 4 7 10 0\n8 11 2 5 0\n3 6 9 13 0\n", {"refused: line 5", "3x5"},
        {Board{3, 4}});
}

TEST_CASE("a path is a stage only if a later one has the same start") {
  const std::string stuck = "Try\n 1  4  7  0\n 8  0  2  5\n 3  6  9  0\n";
  gives(stuck + "Try\n" + grid_3x4, {"tour: ", "1 earlier stage"});
  gives(stuck + "Try\n" + other_grid_3x4, {"unfinished: lines 2 to 4", "2 paths"});
  gives("b1 a3 c2 a1 b3 c1 d3 b2 d1 c3 a2\nb2 d3 c1 a2 c3 d1\n" + names_3x4,
        {"unfinished: line 1", "3 paths"});
  // The one square that is left is a move from the start, so its 0 may be a start too.
  const std::string one_short = "1 4 7\n6 # 2\n3 0 5\n";
  gives("1 4 7\n6 # 2\n3 8 5\n\n" + one_short, {"refused: line 7", "--start"});
}

TEST_CASE("squares that are reported as not visited do not complete a tour") {
  const Tour tour = parse_squares(names_3x4);
  for (const std::string_view step :
       {"{name} ", "{name}\n", "({row}, {column}) ", "{row} {column}\n",
        "Move {number}: row {row}, column {column}\n"}) {
    const bool is_names = step.starts_with("{name}");
    for (const int left : {1, 2, 3}) {
      const std::string path =
          as_list({"", step, "", "", ""}, Tour(tour.begin(), tour.end() - left));
      const std::string rest =
          as_list({"", is_names ? "{name} " : "({row}, {column}) ", "", "", ""},
                  Tour(tour.end() - left, tour.end()));
      for (const char* const words : {"\nNot visited: ", "\nCould not reach ", "\nLeft over:\n"}) {
        const std::string text = std::string(path).append(words).append(rest);
        const std::string verdict = shown(text, {Board{3, 4}});
        INFO(text, " gives ", verdict);
        CHECK((verdict.starts_with("refused: line ") || verdict.starts_with("unfinished")));
      }
    }
  }
  gives("a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2\nNot visited: d3", {"refused: line 2", "did not visit"});
  const std::string one_short = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2\n";
  gives(one_short + "d3 was not visited", {"refused: line 2"});
  gives(one_short + "No tour. There is a square that the knight did not get to, namely d3",
        {"refused: line 2"});
  gives(one_short + "b2 is the last square", {"unfinished"});
}

TEST_CASE("squares in a message are no path") {
  for (const char* const message : {"No tour from (2, 1).", "None from [2, 1].", "[(0, 0)]", "0 0",
                                    "No tour from (3, 2). Try (1, 1), (1, 3), (2, 2) or (3, 3)."}) {
    gives(message, {"refused, no path"});
  }
  gives("No tour from (3, 2). Try (1, 1), (1, 3), (2, 2) or (3, 3).", {"refused, no path"},
        {Board{5, 5}, Square{1, 2}});
  gives("[(0, 0)]", {"tour: "}, {Board{1, 1}});
}

TEST_CASE("the prose round a result is no further path") {
  gives("Possible moves from C2: D4, E3, A1, B4\nNo tour.", {"refused, no path"},
        {Board{5, 5}, Square{2, 1}});
  gives("No tour from C2. Try C3, A1, E5, B2, D4, E1, A5, D2 or B4", {"refused, no path"},
        {Board{5, 5}, Square{2, 1}});
  gives(grid_3x4 + "Start: (1,2)\nEnd: (3,4)\n", {"tour: "});
  gives(
      "Start: c1\nEnd: b3\nc1 e2 d4 b5 a3 b1 d2 e4 c5 a4 b2 d1 c3 a2 b4 d5 e3 c2 e1 d3 e5 c4 a5 b3",
      {"unfinished", "24 of the 25"});
  gives("Enter the start (e.g. b1, c3, a4):\n" + grid_3x4, {"tour: "});
}

TEST_CASE("a square too many is not lost on a line of its own") {
  const std::string numbers = "0 6 8 1 7 9\n2 4 10 3 5 11\n";
  gives(numbers + "5\n", {"refused: line 3"}, {Board{3, 4}});
  gives(numbers + "12\n", {"tour: "}, {Board{3, 4}});
}

TEST_CASE("a line that leaves the start again is another path") {
  gives("a1 c2 a3 b1\na1 b3\na1 b3 d2\n", {"unfinished", "3 of the 16", "1 earlier stage"},
        {Board{4, 4}});
}

TEST_CASE("a gap or a note on any line of a right list brings no blame") {
  const Tour tour = parse_squares(names_3x4);
  const Tour reversed(tour.rbegin(), tour.rend());
  for (const std::string_view step :
       {"{name}\n", "{row} {column}\n", "{number} {row} {column}\n", "x={row} y={column}\n",
        "Move {number}: ({row},{column})\n", "Step {number}\nrow {row}, column {column}\n"}) {
    const Layout layout{"", step, "", "", ""};
    std::string first = as_list(layout, tour);
    first.pop_back();
    for (const std::string& text : {first, as_list(layout, reversed) + first}) {
      for (std::size_t end = text.find('\n'); end < text.size(); end = text.find('\n', end + 1)) {
        for (const char* const insert : {"\n", "\nstill thinking"}) {
          const std::string torn = std::string(text).insert(end, insert);
          const std::string verdict = shown(torn);
          INFO(torn, " gives ", verdict);
          CHECK((verdict.starts_with("tour: ") ||
                 (text != first && verdict.starts_with("refused: line "))));
        }
      }
    }
  }
}

TEST_CASE("a last path that breaks off early is not skipped") {
  const std::string labelled = "Row 1: 1 4 7 10\nRow 2: 8 11 2 5\nRow 3: 3 6 9 12\n";
  gives(labelled + "Next\nRow 1: 3 6 9\n", {"refused: line 5"});
  gives(pairs_3x4 + "Next\nx=0 y=3\nx=1 y=1\nx=0 y=3\n", {"not a tour: line 16"});
  gives(pairs_3x4 + "Next\nMove 1: 2 0\nMove 2: 1 2\nMove 3: 0 0\nMove 4:",
        {"unfinished: lines 14 to 16"});
  gives(names_3x4 + "\nThe next is d3 b2 d1\n", {"unfinished: line 2"});
  gives(names_3x4 + "\nTour 2: d3\nb2\nd1\n", {"unfinished: lines 2 to 4"});
  gives("b1\na3\nnan\na1\nb3\nc1\nd3\nTour 2\n" + names_3x4, {"not a tour: line 4"});
}

TEST_CASE("what may be no part of a right tour brings no blame") {
  gives(grid_3x4 + "3 6 9 12\nWait\n" + other_grid_3x4, {"refused: line 4"});
  gives(grid_3x4 + "Replay\n1 0 0 0\n0 0 2 0\n0 0 0 0\n", {"refused: line 5", "picture"});
  gives("Row? Column? " + pairs_3x4 + "1 0\n2 2\n0 1\n1 3\n2 1\n0 0\n1 2\n2 0\n",
        {"unfinished: lines 13 to 20", "1 is right"});
  const Tour tour = parse_squares("d3b2d1c3a2c1b3d2b1a3c2a1");
  const std::string numbered = as_list({"", "Move {number}: {row} {column}\n", "", "", ""}, tour);
  gives("5 5\n\n" + numbered + numbered, {"tour: "});
  const std::string fields = as_list({"", "x: {row}\ny: {column}\n", "", "", ""}, tour);
  gives("#1\n" + fields + "#2\n" + fields + "#3\n" + fields, {"tour: "});
  gives("5 5\n(6,3) (8,2) (6,1) (4,2)\n", {"unfinished", "4 of the 64"},
        {Board{8, 8}, Square{2, 5}});
}

TEST_CASE("a fault is not skipped for what stands beside it") {
  const Tour tour = parse_squares(names_3x4);
  Tour shifted = tour;
  for (Square& square : shifted) {
    ++square.column;
  }
  gives(grid_3x4 + answer_text(shifted), {"not a tour: line 4", "off the board"}, {Board{3, 4}});
  gives(grid_3x4 + "Next\nd2 b3 a1 c2 a3 b1 c3 a2 c1 d3 b2 d1\n", {"wrong start: line 5"},
        {.start = Square{0, 0}});
  gives(grid_3x4 + "Next\na1 b3 a5 c4 e5 d3 e1 c2 d4 b1 c1 d1 a2 b2 d2 e2 a3 c3 e3 a4 b4 d5\n",
        {"refused: line 5"});
}

TEST_CASE("a number after each numbered step is left out") {
  for (const std::string_view step :
       {"Move {number}: ({row}, {column}) degree 3\n", "{number} {row} {column} 4\n",
        "Move {number}: {name}, 7 choices\n"}) {
    CAPTURE(step);
    Tour tour = parse_squares(names_3x4);
    gives(as_list({"", std::string(step), "", "", ""}, tour), {"tour: "});
    std::swap(tour[9], tour[10]);
    gives(grid_3x4 + "Next\n" + as_list({"", std::string(step), "", "", ""}, tour),
          {"not a tour: line 14"});
  }
}

TEST_CASE("a title may name the start of each tour") {
  const std::string tours = "From a1\n" + names_3x4 +
                            "\nFrom d3\nd3 b2 d1 c3 a2 c1 b3 d2 b1 a3 c2 a1\n"
                            "From a3\na3 c2 a1 b3 d2 b1 c3 a2 c1 d3 b2 d1\n";
  gives(tours, {"tour: ", "3 paths"});
  gives("From a1\na1 " + names_3x4, {"not a tour", "repeats"});
  const std::string chained = "From a1\na1 c2 a3 b1\nb1 d2 b3 c1\nc1 a2 c3 d1\n";
  gives(chained + "d1 b2 d3\n", {"tour: "});
  gives(chained + "b2 d3\n", {"not a tour: line 5", "does not begin"});
}

TEST_CASE("squares after a whole tour are a fault") {
  for (const char* const more :
       {" b1 c1 d1", " h8 g7 f6 a8 b8 c8", " b2 d1 c3 a2", "\nb1 c1 d1", " a1 a1 a1 a1"}) {
    gives(names_3x4 + more, {"not a tour", "square 13"}, {Board{3, 4}});
  }
  gives(pairs_3x4 + "-1 -1\n-1 -1\n-1 -1\n", {"not a tour: line 13"});
}

TEST_CASE("a stuck path from a padded array is faulty where the padding begins") {
  for (const std::string_view step : {"({row}, {column}) ", "({row}, {column})\n"}) {
    for (const Square padding : {Square{0, 0}, Square{-1, -1}}) {
      std::mt19937 random(1);
      Tour path = random_tour({8, 8}, random);
      std::fill(path.begin() + 40, path.end(), padding);
      gives(as_list({"", step, "", "", "", 0}, path), {"not a tour", "square 41 "});
    }
  }
}

TEST_CASE("marks along one edge of a grid are no frame") {
  for (const std::string mark : {"-", "*", "_", "--"}) {
    const std::string row = fmt::format("{0} {0} {0} {0}\n", mark);
    gives(grid_3x4 + row, {"refused", "border"});
    gives(row + grid_3x4, {"refused", "border"});
    gives(fmt::format("{}{}\n{}{}", grid_3x4, row, other_grid_3x4, row), {"refused", "border"});
    gives(fmt::format("1 4 7 10 {0}\n8 11 2 5 {0}\n3 6 9 12 {0}\n", mark), {"refused", "border"});
    gives(fmt::format("{0}{1}{0}", row, grid_3x4), {"tour: "});
  }
  gives("|1|4|7|10|\n|8|11|2|5|\n|3|6|9|12|\n| | | | |\n", {"refused", "border"});
}

TEST_CASE("a flat grid may be stuck after a few squares") {
  std::mt19937 random(1);
  for (const Layout& layout :
       {Layout{"", "{number} ", "", "", "\n"}, {"", "{number}\n", "", "", ""}}) {
    const Tour tour = random_tour({6, 6}, random);
    for (const int squares : {3, 8, 12}) {
      const std::string stuck =
          as_grid(layout, {6, 6}, Tour(tour.rbegin(), tour.rbegin() + squares), "0");
      gives(stuck, {"unfinished", "6x6"});
      gives(stuck + as_grid(layout, {6, 6}, tour, "0"), {"unfinished", "2 paths"});
    }
  }
}

TEST_CASE("a stuck path is no stage of a turned start, another board or its neighbours") {
  gives("a3 b1 d2 b3 c1\n\n" + grid_3x4, {"unfinished: line 1"});
  gives("a3 c2 a1 b3 d2\n\n" + grid_3x4, {"tour: ", "1 earlier stage"});
  gives("n=3\n1 4 0\n0 0 2\n3 0 5\nn=4\n" + grid_3x4, {"unfinished: lines 2 to 4"});
  gives("1 0 0 0\n0 0 2 0\n3 0 0 0\n\nd3 b2 d1 c3 a2\n\n" + grid_3x4, {"unfinished: line 5"});
  const std::string on_b1 = "0 1 0 0\n0 0 0 0\n0 0 0 0\n\n";
  gives(on_b1 + grid_3x4, {"unfinished: lines 1 to 3"});
  gives("0 0 0 0\n0 0 0 0\n1 0 0 0\n\n" + on_b1 + grid_3x4, {"tour: ", "2 earlier stages"});
}

TEST_CASE("what looks like a counter, an empty cell or the knight hides no fault") {
  const std::string tour =
      as_list({"", "x={row} y={column}\n", "", "", "", 0}, parse_squares(names_3x4));
  gives(tour + "Next\nx=0 y=3\nx=1 y=1\nx=2 y=3\n", {"unfinished: lines 15 to 17"});
  gives("1,4,7,,10\n8,,11,2,5\n3,6,,12,9\n", {"refused", "empty"});
  gives("1 4 7 10\n8 N 2 5\n3 6 9 0\n", {"unfinished", "11 of the 12"});
  gives("1 4 7 10\n8 0 2 5\n3 6 9 N\n", {"refused: line 3", "may be the knight"});
}

TEST_CASE("retelling: a path counts once in any form, but its mirror image is another") {
  gives(grid_3x4 + names_3x4 + "\nAs pairs\n" + pairs_3x4, {"tour: ", "1 path", "2 repeats"});
  gives(grid_3x4 + "\n" + other_grid_3x4 + "\n" + grid_3x4, {"tour: ", "2 paths", "1 repeat"});
  gives(grid_3x4 + "\n3 6 9 12\n8 11 2 5\n1 4 7 10\n", {"wrong start: lines 5 to 7", "2 paths"},
        {.start = Square{0, 0}});
}

}  // namespace knight::detail::test::printing
