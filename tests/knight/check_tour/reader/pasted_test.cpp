// Tours are printed in many layouts and then spoilt. A refusal may do, but a wrong verdict never.
#include "layouts.hpp"

namespace knight::detail::test::printing {

TEST_CASE("printed tours are read, and spoilt ones never get a wrong verdict") {
  constexpr std::array<Board, 7> boards{
      {{3, 4}, {4, 3}, {5, 5}, {8, 8}, {4, 9}, {11, 10}, {3, 30}}};
  std::mt19937 random(1);
  int refusals = 0;
  constexpr int rounds = 3000;
  for (int round = 0; round < rounds; ++round) {
    const Board board = boards[random() % boards.size()];
    Tour path = random_tour(board, random);
    const bool is_grid = random() % 2 == 0;
    const std::size_t at = random() % path.size();
    const std::size_t other = random() % path.size();
    const auto damage = random() % (is_grid ? 3 : 5);
    if (damage == 1) {
      std::swap(path[at], path[other]);
    } else if (damage == 2) {
      path.resize(std::max<std::size_t>(at, 3));
    } else if (damage == 3) {
      path.erase(path.begin() + static_cast<std::ptrdiff_t>(at));
    } else if (damage == 4) {
      path[at] = path[other];
    }
    const Layout& layout = is_grid ? grid_layouts[random() % grid_layouts.size()]
                                   : list_layouts[random() % list_layouts.size()];
    const std::string text = is_grid ? as_grid(layout, board, path, std::to_string(layout.from - 1))
                                     : as_list(layout, path);
    const std::string truth = true_verdict(board, path);
    const std::string verdict =
        shown(text, {truth == "unfinished" ? std::optional(board) : std::nullopt});
    INFO(text, verdict);
    if (truth != "tour" && verdict.starts_with("refused")) {
      ++refusals;
    } else if (!(is_grid && path.size() + 1 == area(board))) {  // There, a lone 0 may be the start.
      REQUIRE(verdict.starts_with(truth));
      REQUIRE((truth != "tour" || contains(verdict, board_name(board))));
    }
  }
  CHECK(refusals < rounds / 100);
}

TEST_CASE("what a simpler reading would misjudge") {
  gives("3 4\n" + grid_3x4, {"tour: ", "3x4"});
  gives("3 4\n" + pairs_3x4, {"tour: ", "3x4"});
  gives("12\n" + pairs_3x4, {"tour: ", "3x4"});
  gives("   0  1  2  3\n0  1  4  7 10\n1  8 11  2  5\n2  3  6  9 12\n", {"tour: ", "3x4"});
  gives("A 3x4 tour from a1 to d3:\n" + names_3x4, {"tour: ", "3x4"});
  gives("a1 b3 c1 a2 c3 b1 a3 c2 a1", {"not a tour", "square 9", "repeats"});
  gives("a1 c2 a3 b1 b1 d2 b3 c1 a2 c3 d1 b2 d3", {"not a tour", "square 5", "repeats"});
  gives("0: a1\n1: c2\n2: c3\n", {"not a tour", "line 3", "square 2", "C3"});
  gives("(0,0) (1,2) (-1,1) (0,3)", {"not a tour", "(-1,1)", "off the board"});
  gives(" 1  4  7 10\n 8 11  2  5\n 3  6 13 12\n", {"not a tour", "number 9"});
  gives(" 0  3 -1 -1\n-1 -1  1  4\n 2 -1 -1 -1\n", {"unfinished", "5 of the 12"});
  gives(" 1  4  7 10\n 8 11  2  5\n 3  6  9  0\n", {"unfinished", "11 of the 12", "If 0"});
  gives(grid_3x4 + "13\n", {"tour: ", "lines 1 to 3"});
  gives("Tour 1\n" + grid_3x4 + "Tour 2\n" + grid_3x4, {"tour: ", "1 repeat", "lines 2 to 4"});
  gives(names_3x4 + "\n" + names_3x4, {"tour: ", "1 repeat"});
  gives("1,4,7,10\n8,,2,5\n3,6,9,\n", {"refused", "near a grid"});
  gives(" 1 14  9 20  3\n24 19  2 15 10\n13  8 25  4 21\n", {"refused", "missing"});
  gives("Start: a1\n" + names_3x4.substr(3), {"tour: ", "from A1"});
  gives("a1-c2 c2-a3 a3-b1 d2-b3 b3-c1", {"not a tour", "does not begin"});
  gives("NA1 NC2 NA3 NB1", {"refused", "--size"});
  gives("a1 c2 3 b1", {"not a tour", "B1"});
  gives("b2 d3 b4 c2 e3 c4 d2 b3 d4 e2 c3 e4", {"refused", "--size"});
  gives("1 4 7 10 8 11 2 5 3 6 9 12", {"refused"});
  gives("1 4 7 10 8 11 2 5 3 6 9 12", {"tour: ", "grid"}, {Board{3, 4}});
  gives("r1c1 r2c3 r3c1 r1c2", {"refused", "no squares"});
  gives("A1C2A3B1D\n2B3C1A2C3D1B2D3", {"refused", "line 1", "A1C2A3B1D"});
}

TEST_CASE("text around a tour is not taken for a part of it, nor a part for a title") {
  gives("Старт: a1\n" + names_3x4 + "\nВремя: 3 мс", {"tour: ", "3x4"});
  gives("起点: (0, 0)\n" + pairs_3x4, {"tour: ", "3x4"});
  gives("\x1b[1;31m 1\x1b[0m" + grid_3x4.substr(2), {"tour: ", "3x4"});
  gives("array([[ 1,  4,  7, 10],\n  [ 8, 11,  2,  5],\n  [ 3,  6,  9, 12]])", {"tour: ", "3x4"});
  gives("# Exported: 2020-07-19\n# 1 solution\n" + grid_3x4, {"tour: ", "3x4"});
  gives("The tour is " + names_3x4, {"tour: ", "3x4"});
  gives(pairs_3x4 + "12/12", {"tour: ", "lines 1 to 12"});
  gives("1 4 7 10\n8 11 2 5\n3 6 9 12 done", {"tour: ", "3x4"});
  gives(names_3x4 + "\nd3 -> END", {"refused", "line 2"});
  gives("first row 0 0 0 0\n1 0 0 0\n0 0 2 0\n3 0 0 0\n", {"unfinished", "4x4"});
  gives(pairs_3x4 + "0:03", {"tour: ", "lines 1 to 12"});
  gives("Start:\na1\n" + names_3x4, {"tour: ", "line 3"});
  gives("x = 0, y = 0\n(0,0) (1,2) (2,0) (0,1) (1,3)", {"unfinished", "5 of the 12"});
}

TEST_CASE("marks frame a grid, but are refused where they may be cells") {
  gives("* 1 * 4 * 7 * 10 *\n* 8 * 11 * 2 * 5 *\n* 3 * 6 * 9 * 12 *\n", {"tour: ", "3x4"});
  gives("1 4 7 10\n- - - -\n8 11 2 5\n- - - -\n3 6 9 12\n", {"tour: ", "3x4"});
  gives("- [1, 4, 7, 10]\n- [8, 11, 2, 5]\n- [3, 6, 9, 12]\n", {"tour: ", "3x4"});
  gives("4 x 3\n1 8 3\n4 11 6\n7 2 9\n10 5 12\n", {"tour: ", "4x3"});
  gives("| |1|2|3|4|\n|--|--|--|--|--|\n|1|1|4|7|10|\n|2|8|11|2|5|\n|3|3|6|9|12|", {"tour: "});
  gives("1 . . . .\n2 . . 2 .\n3 . . . .\n4 . 1 . .\n5 . . . .\n6 . . . .\n",
        {"unfinished", "6x4"});
  gives("((0 . 0) (1 . 2) (2 . 0) (0 . 1) (1 . 3) (2 . 1))", {"unfinished", "pairs"});
  gives("[[1, 4,\n 7, 10],\n [8, 11,\n 2, 5],\n [3, 6,\n 9, 12]]", {"tour: ", "3x4"});
  gives("1;4;7;10\n8;[11];2;5\n3;6;9;12\n", {"tour: ", "3x4"});
  gives("0: [1, 4, 7, 10]\n1: [8, 11, 2, 5]\n2: [3, 6, 9, 12]\n", {"tour: ", "3x4"});
  gives("1 . . .", {"unfinished", "1x4"});
  gives("1 .\n. .\n. 2\n", {"unfinished", "3x2"});
  gives("1 - - - -\n- - 2 - -\n- - - - 3\n- - 4 - -\n", {"unfinished", "4x5", "not visited"});
  gives(grid_3x4 + " _  _  _  _\n", {"refused", "border"});
  gives("[[1,4,7,10,None],[8,11,2,5,None],[3,6,9,12,None]]", {"refused", "one grid"});
  gives("|1|4|7|10| |\n|8|11|2|5| |\n|3|6|9|12| |\n", {"refused", "one grid"});
}

}  // namespace knight::detail::test::printing
