// A program's whole output: prompts, a grid after every move, a path and its grid, or no path.
#include "files.hpp"
#include "layouts.hpp"

namespace knight::detail::test::printing {
namespace {

constexpr std::array<Board, 6> small_boards{{{3, 4}, {4, 3}, {5, 5}, {6, 6}, {7, 4}, {5, 8}}};

constexpr std::array<Layout, 8> grids{{{"", "{number:>4}", "", "\n", ""},
                                       {"", "{number} ", "", "\n", "", 0},
                                       {"", "{number}\t", "", "\n\n", ""},
                                       {"+---+\n", " {number:<3} |", "|", "\n+---+\n", "", 0},
                                       {"", " {number:>2} *", "*", "\n", ""},
                                       {"[", "{number},", "[", "],", "]\n"},
                                       {"[", " {number}", "", ";", "]\n"},
                                       {"a = [", "{number} ", "", "\n", "]\n"}}};

constexpr std::array<Layout, 4> lists{{{"Path: ", "{name} ", "", "", ""},
                                       {"", "({column},{row}) ", "", "\n", "", 0},
                                       {"[", "{row}/{column},", "", "", "]\n"},
                                       {"", "Move {number}: ({row}, {column})\n", "", "", ""}}};

constexpr std::array<std::string_view, 6> openings{"",
                                                   "Enter row (1-8): Enter column (1-8): ",
                                                   "Size? Start, as r c: \n",
                                                   "Menu:\n1 - tour\n2 - quit\nYour pick: \n",
                                                   "Board 8 x 8, start 1 2\n\n",
                                                   "Tried 10\nTried 20\nTried 30\n"};
constexpr std::array<std::string_view, 4> endings{"", "again? (y/n) ", "Took 0.02 s\n",
                                                  "Calls: 1234\nEnter 0 to quit: "};
constexpr std::array<std::string_view, 5> between_grids{"", "\n\n\n", "Step {}\n", "{}\n",
                                                        "Move {}/99 to (1, 2)\n"};

/// A tour, whole or spoilt, and the habits of a program that prints it.
class Program {
 public:
  explicit Program(unsigned seed) : random_(seed) {
    const std::size_t at = 3 + random_() % (tour.size() - 4);
    if (seed % 3 == 1) {
      std::swap(path[at], path[at - 1]);
    } else if (seed % 3 == 2) {
      path.resize(at + 1);
    }
  }

  template <typename Choice, std::size_t count>
  Choice pick(const std::array<Choice, count>& choices) {
    return choices[random_() % count];
  }

  std::string grid(const Tour& squares) {
    return fmt::format(fmt::runtime(separator_), ++step_) +
           as_grid(layout_, board, squares, unvisited_);
  }

  std::string grid_after(std::size_t moves) {
    return grid({path.begin(), path.begin() + static_cast<std::ptrdiff_t>(moves)});
  }

  /// The verdict on `text` among prompts must begin with `truth`. Without the size and the start it
  /// may instead be refused, but only in the words of `excuse`.
  void check(const std::string& text, const std::string& truth, std::string_view excuse = "") {
    const std::string output = fmt::format("{}{}{}", pick(openings), text, pick(endings));
    const std::string known = shown(output, {board, path[0]});
    const std::string unknown = shown(output);
    INFO(output, "\n", known, "\n", unknown);
    // A lone x in place of the last number may as well be the knight.
    const bool is_one_short = path.size() + 1 == area(board);
    const bool may_be_knight = is_one_short && unvisited_ == "x";
    CHECK((known.starts_with(truth) || (may_be_knight && contains(known, "may be the knight"))));
    // Only the start tells a lone 0 that was not visited from a first square.
    if (!is_one_short) {
      CHECK((unknown.starts_with(truth) || (!excuse.empty() && contains(unknown, excuse))));
    }
  }

  void check(const std::string& text) { check(text, true_verdict(board, path)); }

 private:
  std::mt19937 random_;
  Layout layout_ = pick(grids);
  std::string_view separator_ = pick(between_grids);
  std::string unvisited_ = pick(std::array{layout_.from == 1 ? "0" : "-1", "-1", ".", "x"});
  int step_ = 0;

 public:
  Board board = pick(small_boards);
  Tour tour = random_tour(board, random_);
  Tour path = tour;
};

constexpr unsigned seeds = 300;
const std::string no_path = "refused, no path";

}  // namespace

TEST_CASE("the collected outputs get their verdicts") {
  for (const std::string_view folder : {"tour", "unfinished", "not_a_tour"}) {
    std::string verdict = fmt::format("{}: ", folder);
    std::ranges::replace(verdict, '_', ' ');
    for (const std::string_view collection :
         {"pasted", "printed", "outputs_in_blocks", "programs_output"}) {
      for (const auto& file : data_files(fmt::format("{}/{}", collection, folder))) {
        const bool has_no_numbers = file.stem() == "frames_with_only_a_mark_for_the_knight";
        gives(read_file(file), {has_no_numbers ? no_path : verdict});
      }
    }
  }
  gives(read_data("printed/tour/grid_every_move.txt"),
        {"tour", "1 path", "23 earlier stages", "1 repeat", "lines 139 to 143"});
}

TEST_CASE("the last grid counts, after one for every move and every dead end") {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    Program program(seed);
    std::string text;
    for (std::size_t moves = seed % 2; moves <= program.path.size(); ++moves) {
      text += program.grid_after(moves);
      if (moves % 7 == 6 && moves + 1 < program.path.size()) {
        Tour dead_end(program.path.begin(),
                      program.path.begin() + static_cast<std::ptrdiff_t>(moves));
        dead_end.push_back(program.path.back());
        text += program.grid(dead_end);
      }
    }
    // The lone 0 of a faulty stage may be a start.
    const std::string truth = true_verdict(program.board, program.path);
    program.check(text, truth, truth == "not a tour" ? "give --start" : "");
  }
}

TEST_CASE("a grid is read alone, after an empty one, and before or after its path") {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    Program program(seed);
    const std::string empty = program.grid({});
    const std::string grid = program.grid(program.path);
    const std::string list = as_list(program.pick(lists), program.path);
    program.check(grid);
    // With nothing between them, only the size parts the two.
    program.check(empty + grid, true_verdict(program.board, program.path), "may not be one grid");
    program.check(fmt::format("{}Board:\n{}", list, grid));
    program.check(fmt::format("{}Moves:\n{}", grid, list));
  }
}

TEST_CASE("whole numbers may be printed as floating point") {
  gives("[1.0, 4.0, 7.0, 10.0]\n[8.0, 11.0, 2.0, 5.0]\n[3.0, 6.0, 9.0, 12.0]\n0.0 s", {"tour: "});
  gives("1e+00 4e+00 7e+00 1.0e+01\n8e+00 1.1E+01 2 5\n3 6 9 1.20e+01", {"tour: "});
  gives("1.00 -1.00 -1.00\n-1.00 -1.00 2.00\n3.00 -1.00 -1.00", {"unfinished", "3 of the 9"});
  gives("1.0 4.0 7.0 10.0\n8.0 11.01 2.0 5.0\n3.0 6.0 9.0 12.0",
        {"refused: line 1", "near a grid"});
}

TEST_CASE("a prompt or a label may be one capital") {
  gives("X: Y: " + grid_3x4, {"tour: "});
  gives("X: Y: -1", {no_path});
  gives("A: 1 4 7 10\nB: 8 11 2 5\nC: 3 6 9 12\n", {"tour: "});
}

TEST_CASE("the codes that tput prints are no cells") {
  for (const std::string_view code : {"\x1b(B\x1b[m", "\x1b[?25h"}) {
    gives(fmt::format("1{0} 4{0} 7 10\n8 11{0} 2 5\n3 6 9 12{0}\n", code), {"tour: "});
  }
}

TEST_CASE("of two answers that differ, the worse counts, unless it is an earlier stage") {
  for (unsigned seed = 0; seed < seeds; ++seed) {
    Program program(seed);
    const std::string truth = true_verdict(program.board, program.path);
    const std::string if_first = truth == "unfinished" ? "tour" : truth;
    const std::string tour = program.grid(program.tour);
    program.check(program.grid(program.path) + tour, if_first);
    program.check(tour + program.grid(program.path));
    // Not with the column first, which only a grid of the same path could show.
    const Layout layout = program.pick(std::array{lists[0], lists[2], lists[3]});
    const std::string list = as_list(layout, program.path);
    program.check(fmt::format("{}Board:\n{}", list, tour), if_first);
    program.check(fmt::format("{}Moves:\n{}", tour, list));
  }
}

TEST_CASE("the start settles what the text leaves open, and nothing else") {
  const std::string stuck = read_data("printed/stuck_one_short_from_B3.txt");
  gives(stuck, {"unfinished", "24 of the 25"}, {.start = Square{1, 2}});
  gives(stuck, {"tour", "from A1"}, {.start = Square{0, 0}});
  gives(stuck, {"wrong start", "a tour from A1"}, {.start = Square{4, 4}});
  gives("(1,1) (2,3)", {"unfinished", "counted from 0"}, {Board{8, 8}, Square{1, 1}});
  gives("(1,1) (2,3)", {"unfinished", "counted from 1"}, {Board{8, 8}, Square{0, 0}});
  gives("Row: Column: " + pairs_3x4, {"tour", "3x4"}, {.start = Square{0, 0}});
  gives(names_3x4, {"wrong start", "a tour from A1"}, {.start = Square{1, 1}});

  const std::string zeros_first = "0 0 0 0\n0 0 0 0\n0 0 0 0\n\n0 3 6 9\n7 10 1 4\n2 5 8 11\n";
  gives(zeros_first, {"refused", "--start"});
  gives(zeros_first, {"tour"}, {.start = Square{0, 0}});
  gives(zeros_first, {"unfinished"}, {.start = Square{2, 1}});
}

TEST_CASE("a text with no path is told from one with a path that is unclear") {
  const reader::Expected expected{Board{5, 5}, Square{1, 0}};
  for (const std::string message :
       {"", "Solution does not exist", "No solution exists from (1, 2)", "B1: no tour", "-1",
        "b1 has no tour on a 5x5 board after 1829420 tries", "(1, 2)\nNo solution", "false.",
        "5\n1\n2\nimpossible", "x x x\nx x x\nx x x\n", "0 0 0\n0 0 0\n0 0 0\nNo solution"}) {
    for (const std::string_view opening : openings) {
      gives(fmt::format("{}{}", opening, message), {no_path}, expected);
    }
    gives(message, {no_path});
  }
  gives("5 5\n1 2\nNo solution", {no_path}, expected);
  gives("0 1 0 0\n0 0 0 0\n0 0 0 0\nNo solution", {no_path}, {Board{3, 4}, Square{1, 0}});
  gives("1 4 7 10\n8 11 5\n3 6 9 12\n", {"refused: line 1", "near a grid"});
  gives(grid_3x4 + "\n0 0 0 0\n0 0 0 0\n0 0 0 0\nNo solution", {"refused: line 5", "breaks off"});
}

TEST_CASE("what may be a knight, a retreat or a cut-off grid is not taken for a fault") {
  gives("1 4 7 10\n8 11 2 5\n3 6 9 X\n", {"refused: line 1", "may be the knight"});
  gives(names_3x4 + "\n1 4 7 10\n8 11 2 5\n3 6 9 ♞\n", {"tour", "skipped"});
  gives(names_3x4 + "\n1 4 7 10\n8 11 13 5\n3 6 9 12\n", {"not a tour", "number 2"});
  gives("1 0 0 0\n0 0 2 0\n0 0 0 0\n\n1 0 0 0\n0 0 2 0\n", {"unfinished", "2 of the 12"});
}

TEST_CASE("the labels of a wide board are not too many words") {
  constexpr Board board{3, 10'027};
  std::mt19937 random(1);
  std::string text;
  for (int column = 0; column < board.columns; ++column) {
    text += column_name(column) + " ";
  }
  text += "\n" + as_grid(grids[1], board, random_tour(board, random), "0");
  CHECK(shown(text).starts_with("tour: "));
}

}  // namespace knight::detail::test::printing
