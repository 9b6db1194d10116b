// Each stage of the reader by itself, and the rules that keep a fault from being skipped.
#include <string>
#include <string_view>
#include <vector>

#include "check_tour/reader/grid.hpp"
#include "check_tour/reader/likeness.hpp"
#include "check_tour/reader/list_ends.hpp"
#include "check_tour/reader/noise.hpp"
#include "pasted_layouts.hpp"

namespace knight::detail::test::printing {
namespace {

using Sizes = std::vector<std::size_t>;

pasted::Tokens tokens_of(std::string_view text) { return pasted::read_tokens(source_of(text)); }

std::size_t separators_in(std::string_view text) {
  return pasted::count_of(tokens_of(text), pasted::is_separator);
}

std::string tables_in(std::string_view text, std::optional<Board> size = {}) {
  std::string boards;
  pasted::each_table(tokens_of(text), size, [&boards](const pasted::Table& table) {
    boards += board_name(table.board) + " ";
  });
  return boards;
}

pasted::TableKind kind_of_table(std::string_view text) {
  const pasted::Tokens tokens = tokens_of(text);
  std::vector<pasted::TableKind> kinds;
  pasted::each_table(tokens, {}, [&](const pasted::Table& table) {
    kinds.push_back(pasted::kind_of(table, tokens.size(), {}));
  });
  REQUIRE(kinds.size() == 1);
  return kinds[0];
}

Sizes lines_of_paragraphs(std::string_view text) {
  const pasted::Tokens tokens = tokens_of(text);
  Sizes sizes;
  for (const pasted::Paragraph& paragraph : pasted::find_paragraphs(tokens)) {
    sizes.push_back(paragraph.lines.size());
  }
  return sizes;
}

Sizes lengths_of_lists(std::string_view text) {
  const pasted::Tokens tokens = tokens_of(text);
  std::vector<pasted::Listing> listings;
  for (const pasted::Paragraph& paragraph : pasted::find_paragraphs(tokens)) {
    listings.push_back(pasted::read_entries(paragraph));
  }
  Sizes sizes;
  for (const pasted::Listing& list : pasted::cut_into_lists(listings, 0)) {
    sizes.push_back(list.entries.size());
  }
  return sizes;
}

const std::string other_grid_3x4 = " 3  6  9 12\n 8 11  4  1\n 5  2  7 10\n";
const std::string move_counts_3x4 = "2 3 3 2\n2 2 2 2\n2 3 3 2\n";

}  // namespace

TEST_CASE("tokens: a word separates only if it keeps coming back") {
  CHECK(separators_in("move 1 a1 move 2 b3 move 3 c1") == 3);
  CHECK(separators_in("move 1 a1 move 2 b3") == 0);
  CHECK(separators_in(fmt::format("Tour\n{0}Tour\n{0}Tour\n{0}", grid_3x4)) == 0);
  CHECK(separators_in("x=0 y=0\nx=1 y=2\nx=2 y=0") == 6);
}

TEST_CASE("likeness: a list is known however its numbers are shifted") {
  CHECK(pasted::resembles_list(tokens_of(pairs_3x4)));
  CHECK(pasted::resembles_list(tokens_of("7 " + pairs_3x4)));
  CHECK_FALSE(pasted::resembles_list(tokens_of(grid_3x4)));
  CHECK_FALSE(pasted::resembles_list(tokens_of(move_counts_3x4)));
  const pasted::Census census = pasted::census_of(tokens_of("0 1 1 2 3 7 -1"));
  CHECK(Sizes{census.count, census.distinct, census.followed, census.ones} == Sizes{5, 4, 2, 2});
}

TEST_CASE("tables: a stack comes apart, and one grid does not") {
  CHECK(tables_in(grid_3x4 + "\n" + other_grid_3x4) == "3x4 3x4 ");
  CHECK(tables_in(grid_3x4 + other_grid_3x4) == "3x4 3x4 ");
  CHECK(tables_in(move_counts_3x4 + grid_3x4, Board{3, 4}) == "3x4 3x4 ");
  CHECK(tables_in("1 4 7 10\n\n8 11 2 5\n3 6 9 12\n") == "3x4 ");
  CHECK(tables_in("?- solve(3, 4, 1, 1).\n" + grid_3x4) == "1x4 3x4 ");
}

TEST_CASE("grid: a table is noise only if it is far from a path") {
  using pasted::TableKind;
  CHECK(kind_of_table(grid_3x4) == TableKind::grid);
  CHECK(kind_of_table(". * .\n. . x\n* . .\n") == TableKind::picture);
  CHECK(kind_of_table(move_counts_3x4) == TableKind::noise);
  CHECK(kind_of_table("5 1204 17\n8 99871 250\n10 771234 900\n") == TableKind::noise);
  CHECK(kind_of_table(grid_3x4 + " 3  6  9 12\n") == TableKind::unclear);
  CHECK(kind_of_table("0 0 1 2\n2 0 0 1\n1 3 2 1\n") == TableKind::text);
}

TEST_CASE("paragraphs: a title, a gap or another kind of line ends one, and a picture does not") {
  CHECK(lines_of_paragraphs("a1\nc2\nThen\na3\nb1\n\nd2\nb3\n0 0\n") == Sizes{2, 2, 2, 1});
  CHECK(lines_of_paragraphs("a1\n\nc2\n\na3\n") == Sizes{3});
  CHECK(lines_of_paragraphs("a1\n* . .\nc2\n* . *\na3\n") == Sizes{3});
  CHECK(lines_of_paragraphs("try 1: 5\ntry 2: 9\ntry 3: 7\n0 0\n1 2\n") == Sizes{3, 2});
}

TEST_CASE("list ends: a list goes on until it is full or begins again") {
  CHECK(lengths_of_lists(names_3x4 + "\n" + names_3x4) == Sizes{12, 12});
  CHECK(lengths_of_lists(pairs_3x4 + pairs_3x4) == Sizes{12, 12});
  CHECK(lengths_of_lists("a1 c2 a3\n" + names_3x4) == Sizes{3, 12});
  CHECK(lengths_of_lists("a1 c2 a3\nWait\nb1 d2 b3") == Sizes{6});
  CHECK(lengths_of_lists("a1 c2 a3\nWait\nd2 b3 c1") == Sizes{6});
  CHECK(lengths_of_lists(names_3x4 + "\nd3") == Sizes{13});
  // A closed tour of the ring of 3x3, twice, each with its return.
  const std::string ring = "a1\nb3\nc1\na2\nc3\nb1\na3\nc2\na1\n";
  gives(ring + ring, {"tour: a closed", "1 repeat"}, {.holes = {{1, 1}}});
}

TEST_CASE("noise: what may be left of a grid or a list is refused") {
  CHECK_NOTHROW(pasted::refuse_broken_grids(tokens_of("10 20 30 40 50 60 70"), {}));
  CHECK_THROWS_AS(pasted::refuse_broken_grids(tokens_of("1 4 7 10\n8 2 5"), {}), pasted::Unclear);
  gives(grid_3x4 + "Tour 2\n3 6 9 12\n8 11 4\n5 2 7 10\n", {"refused: line 5"});
  gives(grid_3x4 + "Tour 2\n3 6 9\n", {"refused: line 5"});
  gives("0 0\n1 2\n2 0\n0 1\n1\n2 1\n0 2\nTour 2\n" + pairs_3x4, {"refused: line 7"});
  gives(grid_3x4 + "Stuck after (0,0) (1,2) (2,0) (0,1)", {"refused: line 4"});
  gives("a1 c2 a3 oops d2 b3 c1 a2 c3 d1 b2 d3\nTour 2\n" + names_3x4, {"refused: line 1"});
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
  gives(pairs_3x4 + "Next\nx=0 y=3\nx=1 y=1\nx=2 y=3\n", {"refused: line 14"});
  gives(pairs_3x4 + "Next\nMove 1: 2 0\nMove 2: 1 2\nMove 3: 0 0\nMove 4:", {"refused: line 14"});
  gives(names_3x4 + "\nThe next is d3 b2 d1\n", {"refused: line 2"});
  gives(names_3x4 + "\nTour 2: d3\nb2\nd1\n", {"unfinished: lines 2 to 4"});
  gives("b1\na3\nnan\na1\nb3\nc1\nd3\nTour 2\n" + names_3x4, {"refused: line 3"});
}

TEST_CASE("what may be no part of a right tour brings no blame") {
  gives(grid_3x4 + "3 6 9 12\nWait\n" + other_grid_3x4, {"refused: line 1"});
  gives(grid_3x4 + "Replay\n1 0 0 0\n0 0 2 0\n0 0 0 0\n", {"refused: line 5", "picture"});
  gives("Row? Column? " + pairs_3x4 + "1 0\n2 2\n0 1\n1 3\n2 1\n0 0\n1 2\n2 0\n",
        {"refused: line 1"});
  const Tour tour = parse_squares("d3b2d1c3a2c1b3d2b1a3c2a1");
  const std::string numbered = as_list({"", "Move {number}: {row} {column}\n", "", "", ""}, tour);
  gives("5 5\n\n" + numbered + numbered, {"tour: "});
  const std::string fields = as_list({"", "x: {row}\ny: {column}\n", "", "", ""}, tour);
  gives("#1\n" + fields + "#2\n" + fields + "#3\n" + fields, {"tour: "});
  gives("5 5\n(6,3) (8,2) (6,1) (4,2)\n", {"refused: line 1"}, {Board{8, 8}, Square{2, 5}});
}

TEST_CASE("a fault is not skipped for what stands beside it") {
  const Tour tour = parse_squares(names_3x4);
  Tour shifted = tour;
  for (Square& square : shifted) {
    ++square.column;
  }
  gives(grid_3x4 + answer_text(shifted), {"not a tour: line 4", "off the board"}, {Board{3, 4}});
  gives(grid_3x4 + "Next\nd3 b2 d1 c3 a2 c1 b3 d2 b1 a3 c2 a1\n", {"wrong start: line 5"},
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

TEST_CASE("retelling: a path counts once in any form, but its mirror image is another") {
  gives(grid_3x4 + names_3x4 + "\nAs pairs\n" + pairs_3x4, {"tour: ", "1 path", "2 repeats"});
  gives(grid_3x4 + "\n" + other_grid_3x4 + "\n" + grid_3x4, {"tour: ", "2 paths", "1 repeat"});
  gives(grid_3x4 + "\n3 6 9 12\n8 11 2 5\n1 4 7 10\n", {"wrong start: lines 5 to 7", "2 paths"},
        {.start = Square{0, 0}});
}

}  // namespace knight::detail::test::printing
