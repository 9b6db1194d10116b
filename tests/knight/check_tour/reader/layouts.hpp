// Prints paths as programs do, and gives the verdict on what was printed.
#pragma once

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <algorithm>
#include <random>
#include <utility>

#include "check_tour/text_verdict.hpp"
#include "construct/any_tour.hpp"
#include "notation/notation.hpp"
#include "reasons/existence.hpp"
#include "shell.hpp"

namespace knight::detail::test::printing {

inline std::string shown(std::string_view text, const reader::Expected& expected = {}) {
  try {
    const TextVerdict text_verdict = judge_text(source_of(text), expected);
    return text_verdict.worst.headline() + "\n" + text_verdict.tally() + text_verdict.account();
  } catch (const reader::NoPath& refusal) {
    return std::string("refused, no path: ") + refusal.what();
  } catch (const reader::Unclear& refusal) {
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

inline constexpr std::array<Layout, 7> grid_layouts{
    {{"", "{number:>4}", "", "\n", ""},
     {"Tour 1 of 304\n", "{number} ", "", "\r\n", "took 0.5 s", 0},
     {"+---+\n", " {number:<3} |", "|", "\n+---+\n", ""},
     {"board = [", "{number}, ", "[", "],", "]", 0},
     {"", "[{number:>3}]", "", "\n\n", ""},
     {"", "{number:0>3}\t", "", "\n", "(found in 12 steps)"},
     {"", "{number},", "", "\n", ""}}};

inline constexpr std::array<Layout, 8> list_layouts{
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
inline std::string as_grid(const Layout& layout, Board board, const Tour& path,
                           const std::string& unvisited) {
  std::vector<std::string> numbers(area(board), unvisited);
  for (std::size_t at = 0; at < path.size(); ++at) {
    numbers[index_of(board, path[at])] = std::to_string(static_cast<int>(at) + layout.from);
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

inline std::string as_list(const Layout& layout, const Tour& path) {
  std::string text(layout.before);
  int number = layout.from;
  for (const Square square : path) {
    text += item(layout, fmt::arg("number", number++), fmt::arg("name", square_name(square)),
                 fmt::arg("row", square.row + layout.from),
                 fmt::arg("column", square.column + layout.from));
    text += number % 8 == 0 ? layout.row_end : "";
  }
  return text.append("\n").append(layout.after);
}

inline Tour random_tour(Board board, std::mt19937& random) {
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
inline std::string true_verdict(Board board, const Tour& path) {
  for (auto at = path.begin() + 1; at != path.end(); ++at) {
    if (std::find(path.begin(), at, *at) != at ||
        std::ranges::count(knight_moves, *at - at[-1]) == 0) {
      return "not a tour";
    }
  }
  return path.size() == area(board) ? "tour" : "unfinished";
}

inline void gives(const std::string& text, Facts facts, const reader::Expected& expected = {}) {
  const std::string verdict = shown(text, expected);
  INFO(text, " gives ", verdict);
  CHECK(verdict.starts_with(*facts.begin()));
  check_says(verdict, facts);
}

inline const std::string grid_3x4 = " 1  4  7 10\n 8 11  2  5\n 3  6  9 12\n";
inline const std::string pairs_3x4 = "0 0\n1 2\n2 0\n0 1\n1 3\n2 1\n0 2\n1 0\n2 2\n0 3\n1 1\n2 3\n";
inline const std::string names_3x4 = "a1 c2 a3 b1 d2 b3 c1 a2 c3 d1 b2 d3";

}  // namespace knight::detail::test::printing
