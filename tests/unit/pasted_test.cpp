// Tours are printed in many layouts and then spoilt. A refusal may do, but a wrong verdict never.
#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "board/notation.hpp"
#include "grade/path_verdict.hpp"
#include "shell.hpp"
#include "tour/any_tour.hpp"
#include "tour/existence.hpp"

namespace knight::test {
namespace {

std::string shown(std::string_view text, std::optional<Board> size = std::nullopt) {
  try {
    pasted::Reading reading = pasted::read([&text] { return std::exchange(text, {}); }, size);
    const grade::Finding finding = grade::judge_path(reading);
    return finding.text + "\n" + grade::account_of(reading, finding);
  } catch (const pasted::Unclear& refusal) {
    return std::string("refused: ") + refusal.what();
  }
}

struct Layout {
  std::string_view before;
  std::string_view item;  // Of {number}, and in a list also of {name}, {row} and {column}.
  std::string_view row_begin;
  std::string_view row_end;
  std::string_view after;
  int from = 1;
};

constexpr std::array<Layout, 7> grid_layouts{
    {{"", "{number:4}", "", "\n", ""},
     {"Tour 1 of 304\n", "{number} ", "", "\r\n", "took 0.5 s", 0},
     {"+---+\n", " {number:<3} |", "|", "\n+---+\n", ""},
     {"board = [", "{number}, ", "[", "],", "]", 0},
     {"", "[{number:3}]", "", "\n\n", ""},
     {"", "{number:03}\t", "", "\n", "(found in 12 steps)"},
     {"", "{number},", "", "\n", ""}}};

constexpr std::array<Layout, 8> list_layouts{
    {{"", "{name}", "", "", ""},
     {"Path: ", "{name} -> ", "", "\n", "Done in 3 tries"},
     {"", "{number}. {name}\n", "", "", "", 0},
     {"", "({row},{column}) ", "", "\n", "", 0},
     {"", "{row} {column}\n", "", "", ""},
     {"", "Move {number}: ({row}, {column})\n", "", "", "", 0},
     {"[", R"({{"row": {row}, "col": {column}}},)", "", "", "]", 0},
     {"The tour\n", "row {row}, column {column}\n", "", "", ""}}};

// Forwarded, because newer releases of fmt do not see the name of a const argument.
template <typename... Values>
std::string item(const Layout& layout, Values&&... values) {
  return fmt::format(fmt::runtime(layout.item), std::forward<Values>(values)...);
}

/// A square that `path` lacks is `unvisited`.
std::string as_grid(const Layout& layout, Board board, const Tour& path, int unvisited) {
  std::vector<int> numbers(area(board), unvisited);
  for (std::size_t at = 0; at < path.size(); ++at) {
    numbers[index_of(board, path[at])] = static_cast<int>(at) + layout.from;
  }
  std::string text(layout.before);
  for (int row = 0; row < board.rows; ++row) {
    text += layout.row_begin;
    for (int column = 0; column < board.columns; ++column) {
      text += item(layout, fmt::arg("number", numbers[index_of(board, {column, row})]));
    }
    text += layout.row_end;
  }
  return text.append(layout.after);
}

std::string as_list(const Layout& layout, const Tour& path) {
  std::string text(layout.before);
  int number = layout.from;
  for (const Square square : path) {
    text += item(layout, fmt::arg("number", number++), fmt::arg("name", name(square)),
                 fmt::arg("row", square.row + layout.from),
                 fmt::arg("column", square.column + layout.from));
    text += number % 8 == 0 ? layout.row_end : "";
  }
  return text.append("\n").append(layout.after);
}

Tour random_tour(Board board, std::mt19937& random) {
  Square start = square_at(board, random() % area(board));
  start = rule_against(board, start, false) ? Square{} : start;
  Tour tour;
  walk_any_tour(board, start, false, [&tour](Square origin, std::span<const Square> squares) {
    for (const Square square : squares) {
      tour.push_back(origin + square);
    }
  });
  return tour;
}

/// How the verdict on `path` must begin, by the definitions.
std::string true_verdict(Board board, const Tour& path) {
  for (auto at = path.begin() + 1; at != path.end(); ++at) {
    if (std::find(path.begin(), at, *at) != at ||
        std::ranges::count(knight_moves, *at - at[-1]) == 0) {
      return "not a tour";
    }
  }
  return path.size() == area(board) ? "tour" : "unfinished";
}

void gives(const std::string& text, Facts facts) {
  const std::string verdict = shown(text);
  INFO(text, " gives ", verdict);
  CHECK(verdict.starts_with(*facts.begin()));
  check_says(verdict, facts);
}

const std::string grid_3x4 = " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n";
const std::string pairs_3x4 = "0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n1 0\n2 2\n0 3\n1 1\n2 3\n";
const std::string names_3x4 = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3";

}  // namespace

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
    const std::string text =
        is_grid ? as_grid(layout, board, path, layout.from - 1) : as_list(layout, path);
    const std::string truth = true_verdict(board, path);
    const std::string verdict =
        shown(text, truth == "unfinished" ? std::optional(board) : std::nullopt);
    INFO(text, verdict);
    if (truth != "tour" && verdict.starts_with("refused")) {
      ++refusals;
    } else if (!(is_grid && path.size() + 1 == area(board))) {  // There, a lone 0 may be the start.
      REQUIRE(verdict.starts_with(truth));
      REQUIRE((truth != "tour" || contains(verdict, name(board))));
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
  gives(grid_3x4 + "\n" + grid_3x4, {"refused"});
  gives(grid_3x4 + "13\n", {"refused", "line 4"});
  gives("Tour 1\n" + grid_3x4 + "Tour 2\n" + grid_3x4, {"refused", "line 5"});
  gives(names_3x4 + "\n" + names_3x4, {"refused", "line 2"});
  gives(" 1  4  7      \n 8     2  5\n 3  6  9\n", {"refused", "line 2", "blank"});
  gives("[[1,4,7,],[8,,2,5],[3,6,9,]]", {"refused", "blank"});
  gives("1,4,7,\n8,,2,5\n3,6,9,\n", {"refused", "line 2", "blank"});
  gives(" 1 14  9 20  3\n24 19  2 15 10\n13  8 25  4 21\n", {"refused", "missing"});
  gives("Start: a1\n" + names_3x4.substr(3), {"refused", "line 1"});
  gives("a1-c2 c2-a3 a3-b1 d2-b3 b3-c1", {"refused", "does not begin"});
  gives("NA1 NC2 NA3 NB1", {"refused", "NA1"});
  gives("a1 c2 3 b1", {"refused", "3 is neither"});
  gives("b2 d3 b4 c2 e3 c4 d2 b3 d4 e2 c3 e4", {"refused", "--size"});
  gives("1 4 7 10 8 11 2 5 3 6 9 12", {"refused"});
  gives("r1c1 r2c3 r3c1 r1c2", {"refused", "R1"});
  gives("A1C2A3B1D\n2B3C1A2C3D1B2D3", {"refused", "line 1", "A1C2A3B1D"});
  gives("No solution\n0", {"refused", "--size"});
}

TEST_CASE("text around a tour is not taken for a part of it, nor a part for a title") {
  gives("Старт: a1\n" + names_3x4 + "\nВремя: 3 мс", {"tour: ", "3x4"});
  gives("起点: (0, 0)\n" + pairs_3x4, {"tour: ", "3x4"});
  gives("\x1b[1;31m 1\x1b[0m" + grid_3x4.substr(2), {"tour: ", "3x4"});
  gives("array([[ 1,  4,  7, 10],\n  [ 8, 11,  2,  5],\n  [ 3,  6,  9, 12]])", {"tour: ", "3x4"});
  gives("# Exported: 2020-07-19\n# 1 solution\n" + grid_3x4, {"tour: ", "3x4"});
  gives("The tour is " + names_3x4, {"tour: ", "3x4"});
  gives(pairs_3x4 + "12/12", {"tour: ", "3x4"});
  gives("1 4 7 10\n8 11 2 5\n3 6 9 12 done", {"tour: ", "3x4"});
  gives(names_3x4 + "\nd3 -> END", {"refused", "line 2"});
  gives("first row 0 0 0 0\n1 0 0 0\n0 0 2 0\n3 0 0 0\n", {"refused", "line 1"});
  gives(pairs_3x4 + "0:03", {"refused", "line 13"});
  gives("Start:\na1\n" + names_3x4, {"refused", "line 2"});
  gives("x = 0, y = 0\n(0,0) (1,2) (2,0) (0,1) (1,3)", {"refused", "line 1"});
}

TEST_CASE("marks frame a grid, but are refused where they may be cells") {
  gives("* 1 * 4 * 7 * 10 *\n* 8 * 11 * 2 * 5 *\n* 3 * 6 * 9 * 12 *\n", {"tour: ", "3x4"});
  gives("1 4 7 10\n- - - -\n8 11 2 5\n- - - -\n3 6 9 12\n", {"tour: ", "3x4"});
  gives("- [1, 4, 7, 10]\n- [8, 11, 2, 5]\n- [3, 6, 9, 12]\n", {"tour: ", "3x4"});
  gives("4 x 3\n1 8 3\n4 11 6\n7 2 9\n10 5 12\n", {"tour: ", "4x3"});
  gives("| |1|2|3|4|\n|--|--|--|--|--|\n|1|1|4|7|10|\n|2|8|11|2|5|\n|3|3|6|9|12|", {"tour: "});
  gives("1 . . .", {"unfinished", "1x4"});
  gives("1 .\n. .\n. 2\n", {"unfinished", "3x2"});
  gives("1 - - - -\n- - 2 - -\n- - - - 3\n- - 4 - -\n", {"refused", "may be a cell"});
  gives(grid_3x4 + " _  _  _  _\n", {"refused", "line 4", "may be a cell"});
  gives("[[1,4,7,10,None],[8,11,2,5,None],[3,6,9,12,None]]", {"refused", "may be a cell"});
  gives("|1|4|7|10| |\n|8|11|2|5| |\n|3|6|9|12| |\n", {"refused", "may be a cell"});
}

}  // namespace knight::test
