// What a search prints on its way: its steps, the squares that it looks at, and its board.
#include <array>
#include <cstddef>
#include <string>
#include <string_view>

#include "layouts.hpp"

namespace knight::detail::test::printing {
namespace {

/// The lines of a backtracking search, with the fields of a `Layout`.
struct Talk {
  std::string_view on_visit;
  std::string_view on_retreat;
};

constexpr std::array<Talk, 5> talks{
    {{"Visit ({row}, {column})\n", ""},
     {"{name}\n", ""},
     {"Move {number}: {name}\n", "Dead end, backtracking\n"},
     {"place {number} at ({row}, {column})\n", "undo {number} at ({row}, {column})\n"},
     {"depth {number} x={row} y={column}\n", "back from x={row} y={column}\n"}}};

struct TalkingSearch {
  Board board;
  Talk talk;
  Tour path{};
  std::string text{};
  std::size_t retreats = 0;

  void say(std::string_view line) {
    const Square square = path.back();
    text += item({"", line, "", "", ""}, fmt::arg("number", path.size()),
                 fmt::arg("name", square_name(square)), fmt::arg("row", square.row),
                 fmt::arg("column", square.column));
  }

  bool visit(Square square) {
    path.push_back(square);
    say(talk.on_visit);
    if (path.size() == area(board)) {
      return true;
    }
    for (const Move move : knight_moves) {
      const Square next = square + move;
      if (detail::contains(board, next) && std::ranges::count(path, next) == 0 && visit(next)) {
        return true;
      }
    }
    say(talk.on_retreat);
    ++retreats;
    path.pop_back();
    return false;
  }
};

}  // namespace

TEST_CASE("the result of a trace is judged, and a trace with none is refused as such") {
  for (const Talk& talk : talks) {
    for (const Board board : {Board{3, 4}, Board{3, 7}}) {
      for (const Square start : squares_of({board})) {
        TalkingSearch search{board, talk};
        const bool has_tour = search.visit(start);
        constexpr std::size_t fewest_retreats = 4;   // Fewer may be one fault.
        constexpr std::size_t most_retreats = 3000;  // More only take longer.
        if (search.retreats < fewest_retreats || search.retreats > most_retreats) {
          continue;
        }
        INFO(board_name(board), " from ", square_name(start), ": ", search.text.substr(0, 600));
        const std::string alone = shown(search.text);
        CHECK_MESSAGE((alone.starts_with("refused") && contains(alone, "trace of a search")),
                      alone);
        if (has_tour) {
          const Layout& grid = grid_layouts[0];
          const std::string right = shown(search.text + as_grid(grid, board, search.path, "0"));
          CHECK_MESSAGE(right.starts_with("tour: "), right);
          std::swap(search.path[7], search.path[8]);
          const std::string wrong = shown(search.text + as_grid(grid, board, search.path, "0"));
          CHECK_MESSAGE((wrong.starts_with("not a tour") && contains(wrong, "as a grid")), wrong);
        }
      }
    }
  }
}

TEST_CASE("a board after every move may have a mark on the knight's square") {
  constexpr Board board{5, 5};
  std::mt19937 random(1);
  const auto boards_of = [](const Tour& path, std::string_view knight, std::string_view unvisited) {
    std::string text;
    for (std::size_t moves = 1; moves <= path.size(); ++moves) {
      const Tour so_far(path.begin(), path.begin() + static_cast<std::ptrdiff_t>(moves));
      std::string grid =
          as_grid({"", " {number} ", "", "\n", "\n"}, {5, 5}, so_far, std::string(unvisited));
      const std::string last = fmt::format(" {} ", moves);
      text += grid.replace(grid.find(last) + 1, last.size() - 2, knight);
    }
    return text;
  };
  for (const std::string_view knight : {"&&", "K", "X", "*", "♞"}) {
    for (const std::string_view unvisited : {"0", ".", "-1"}) {
      Tour path = random_tour(board, random);
      gives(boards_of(path, knight, unvisited), {"tour: ", "to " + square_name(path.back())});
      path.resize(20);
      gives(boards_of(path, knight, unvisited), {"unfinished: ", "20 of the 25"});
      std::swap(path[9], path[10]);
      gives(boards_of(path, knight, unvisited), {"not a tour: ", "square 10"});
    }
  }
}

TEST_CASE("squares may be numbers, and the verdict says how they were read") {
  gives("0 6 8 1 7 9 2 4 10 3 5 11", {"tour: ", "from #0 to #11", "from 0, row by row", "3x4"});
  gives("1;7;9;2;8;10;3;5;11;4;6;12", {"tour: ", "from #1 to #12", "from 1, row by row", "3x4"});
  gives("0 6 8 1 7 9 2 4 10 3 5 11", {"tour: ", "column by column", "4x3"}, {Board{4, 3}});
  gives("1 7 9 2 8 10 3 5 11 4 12 6", {"not a tour: ", "square 11 is #12", "from #4"});
  gives("11 23 31 12 24 32 13 21 33 14 22 34", {"tour: ", "from (1,1) to (3,4)", "3x4"});
  gives("1 7 9 2 8 10 3 5 11 4", {"unfinished: ", "10 of the 12"});
}

TEST_CASE("a grid may have one cell a line, or hardly a knight's move") {
  std::mt19937 random(1);
  const Tour tour = random_tour({5, 5}, random);
  gives(as_grid({"", "{number}\n", "", "", ""}, {5, 5}, tour, "0"), {"tour: ", "grid", "5x5"});
  gives(as_grid({"", "cell = {number}\n", "", "", ""}, {5, 5}, tour, "0"), {"tour: ", "grid"});
  gives("1 9 4 12\n7 2 10 5\n11 6 3 8\n", {"not a tour: line 2", "square 2 is B2"});
  gives("1 0 0 0\n0 2 0 0\n0 0 3 0\n", {"not a tour: line 2", "square 2 is B2"});
}

TEST_CASE("the times in a log are no cells") {
  gives("[10:11:12] 1 4 7 10\n[10:11:12] 8 11 2 5\n[10:11:13] 3 6 9 12\n", {"tour: ", "3x4"});
  gives("01:07:09:02:08:10:03:05:11:04:06:12", {"tour: ", "3x4"});
}

TEST_CASE("the first from-to move may share the line of a prompt") {
  gives(
      "Begin where? a1 to c2\nc2 to a3\na3 to b1\nb1 to d2\nd2 to b3\nb3 to c1\nc1 to a2\n"
      "a2 to c3\nc3 to d1\nd1 to b2\nb2 to d3\n",
      {"tour: ", "from A1 to D3"});
}

}  // namespace knight::detail::test::printing
