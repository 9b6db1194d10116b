// One fault is put into a right output of each layout. It must never get the verdict "tour".
#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "layouts.hpp"

namespace knight::detail::test::printing {
namespace {

enum class Slip { swap, repeat, lost_square, changed_square };

/// Its fields are those of a `Layout`, and {index}, {to}, {to_row} and {to_column}.
struct Step {
  std::string_view before;
  std::string_view item;
  std::string_view after;
};

constexpr std::array<Step, 11> other_lists{
    {{"", "{index},", "\n"},
     {"Route: ", "{index} -> ", "\n"},
     {"", "{index}\n", ""},
     {"", "Move {number}: square {index}\n", "Done\n"},
     {"Begin where? ", "{name} to {to}\n", ""},
     {"", "({row},{column}) -> ({to_row},{to_column})\n", ""},
     {"", "{number} {row} {column} {to_row} {to_column}\n", ""},
     {"", "{row} {column} ", "\n"},
     {"[", "{row}/{column}, ", "]\n"},
     {"", "Move {number}: ({row},{column})\n  next is ({to_row},{to_column})?\n", ""},
     {"", "x: {row}\ny: {column}\n", ""}}};

constexpr std::array<Layout, 3> other_grids{{{"", "{number}\n", "", "", ""},
                                             {"[", "{number}, ", "", "", "]\n"},
                                             {"[", " {number}", "", ";", "]\n"}}};

std::string as_steps(const Step& layout, Board board, const Tour& path) {
  const bool is_from_to = contains(layout.item, "{to");
  std::string text(layout.before);
  for (std::size_t at = 0; at + (is_from_to ? 1 : 0) < path.size(); ++at) {
    const Square square = path[at];
    const Square to = path[std::min(at + 1, path.size() - 1)];
    text += item({"", layout.item, "", "", ""}, fmt::arg("number", at + 1),
                 fmt::arg("name", square_name(square)), fmt::arg("row", square.row),
                 fmt::arg("column", square.column), fmt::arg("to", square_name(to)),
                 fmt::arg("to_row", to.row), fmt::arg("to_column", to.column),
                 fmt::arg("index", square.row * board.columns + square.column + 1));
  }
  return text.append(layout.after);
}

using Printer = std::function<std::string(Board, const Tour&)>;

std::vector<Printer> all_printers() {
  std::vector<Printer> printers;
  const auto add_grid = [&printers](const Layout& layout) {
    printers.emplace_back([layout](Board board, const Tour& path) {
      return as_grid(layout, board, path, std::to_string(layout.from - 1)) + "\n";
    });
  };
  std::ranges::for_each(grid_layouts, add_grid);
  std::ranges::for_each(other_grids, add_grid);
  for (const Layout& layout : list_layouts) {
    printers.emplace_back(
        [layout](Board /*board*/, const Tour& path) { return as_list(layout, path) + "\n"; });
  }
  for (const Step& layout : other_lists) {
    printers.emplace_back(
        [layout](Board board, const Tour& path) { return as_steps(layout, board, path); });
  }
  return printers;
}

Tour with_slip(Tour path, Slip slip, Board board, std::mt19937& random) {
  const std::size_t at = random() % path.size();
  const std::size_t other = (at + 1 + random() % (path.size() - 1)) % path.size();
  switch (slip) {
    case Slip::swap:
      std::swap(path[at], path[other]);
      break;
    case Slip::repeat:
      path[at] = path[other];
      break;
    case Slip::lost_square:
      path.erase(path.begin() + static_cast<std::ptrdiff_t>(at));
      break;
    case Slip::changed_square:
      path[at].column = (path[at].column + 1) % board.columns;
      break;
  }
  return path;
}

}  // namespace

TEST_CASE("a right output of each layout is a tour, and with one fault it never is") {
  constexpr std::array<Board, 3> boards{{{5, 5}, {6, 6}, {8, 8}}};
  constexpr std::array slips{Slip::swap, Slip::repeat, Slip::lost_square, Slip::changed_square};
  constexpr std::size_t rounds = 120;
  std::mt19937 random(31);
  std::size_t faults = 0;
  std::size_t refusals = 0;
  for (const Printer& print : all_printers()) {
    for (std::size_t round = 0; round < rounds; ++round) {
      const Board board = boards[round % boards.size()];
      const Tour tour = random_tour(board, random);
      const Tour spoilt = with_slip(tour, slips[round % slips.size()], board, random);
      const Tour other = random_tour(board, random);
      // A path that has only lost an end is a stage of a later tour from the same start.
      const bool has_other = round % 5 < 2 && other[0] != spoilt[0] && other[0] != spoilt[1];
      const std::string second = has_other ? "Another:\n" + print(board, other) : "";
      gives(print(board, tour) + second, {"tour: "});
      if (true_verdict(board, spoilt) == "tour") {
        continue;
      }
      // Only the start tells a lone 0 that was not visited from a first square.
      const bool is_one_short = true_verdict(board, spoilt) == "unfinished";
      const std::string text = print(board, spoilt) + second;
      const std::string verdict =
          shown(text, {.start = is_one_short ? std::optional(spoilt[0]) : std::nullopt});
      INFO(text, verdict);
      CHECK_FALSE(verdict.starts_with("tour"));
      ++faults;
      refusals += verdict.starts_with("refused") ? 1U : 0U;
    }
  }
  CHECK(refusals < faults / 50);
}

}  // namespace knight::detail::test::printing
