// What a game needs of the library: names, maps, legal moves, and why it is lost.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <knight/tours.hpp>
#include <map>
#include <random>
#include <stdexcept>
#include <string>

#include "puzzles.hpp"

namespace knight::detail::test {
namespace {

template <typename Parse>
std::string refusal_of(Parse parse, const std::string& text) try {
  (void)parse(text);
  return "it was accepted";
} catch (const std::invalid_argument& fault) {
  return fault.what();
}

bool is_leap(Square a, Square b) {
  const int across = a.column - b.column;
  const int down = a.row - b.row;
  return across * across + down * down == 5;
}

Tour unvisited_squares(const Puzzle& game) {
  Tour squares = squares_of(game);
  std::erase_if(squares, [&](Square at) { return std::ranges::count(game.prefix, at) > 0; });
  return squares;
}

bool has_one_way_in(const Puzzle& game, Square square) {
  Tour sources = unvisited_squares(game);
  const bool is_unvisited = std::ranges::count(sources, square) == 1;
  sources.push_back(game.prefix.back());
  return is_unvisited &&
         std::ranges::count_if(sources, [&](Square from) { return is_leap(from, square); }) == 1;
}

/// Whether what `reason` says of dead ends is true of `game`, by counting alone.
bool is_true_of(const Puzzle& game, const Reason& reason) {
  const Square square = reason.squares.at(0);
  const Square head = game.prefix.back();
  const std::size_t moves_left = unvisited_squares(game).size();
  const bool is_colour_of_head = (square.row + square.column + head.row + head.column) % 2 == 0;
  if (!has_one_way_in(game, square)) {
    return false;
  }
  switch (reason.cause) {
    case Cause::two_dead_ends:
      return reason.squares.at(1) != square && has_one_way_in(game, reason.squares[1]);
    case Cause::dead_end_too_soon:
      return reason.squares.at(1) == head && is_leap(head, square) && moves_left > 1 &&
             reason.counts.at(0) == moves_left;
    case Cause::dead_end_colour:
      return is_colour_of_head != (moves_left % 2 == 0);
    case Cause::dead_end_not_end:
      return game.end == reason.squares.at(1) && game.end != square;
    case Cause::dead_end_not_closed:
      return game.closed && reason.squares.at(1) == game.prefix[0] &&
             !is_leap(square, game.prefix[0]);
    default:
      return false;
  }
}

/// Plays random legal moves to the end. If that loses the game, checks the reason and counts it.
void play_at_random(Puzzle game, std::mt19937& random, std::map<Cause, int>& losses) {
  for (Tour moves = legal_moves(game); !moves.empty(); moves = legal_moves(game)) {
    game.prefix.push_back(moves[random() % moves.size()]);
  }
  const Hint advice = hint(game);
  if (!advice.lost_at) {
    return;
  }
  ++losses[advice.reason.cause];
  game.prefix.resize(*advice.lost_at + 1);
  if (advice.reason.cause >= Cause::two_dead_ends) {
    INFO(describe(advice.reason));
    REQUIRE(is_true_of(game, advice.reason));
  }
}

}  // namespace

TEST_CASE("squares have names, and are read as people type them") {
  CHECK(square_name({1, 2}) == "B3");
  CHECK(square_name({26, 99}) == "AA100");
  for (const std::string names :
       {"A1B3", "a1, b3", " A1\r\nB3\n", "(1,1) (3, 2)", "[[1,1],[3,2]]", "a1\u00A0b3", "1,1;B3",
        "\uFEFFA1B3", R"("A1","B3")", "['a1', 'b3']"}) {
    CHECK(parse_squares(names) == Tour{{0, 0}, {1, 2}});
  }
  CHECK(parse_squares("").empty());
  const Square far_corner{limits::longest_side - 1, limits::longest_side - 1};
  CHECK(parse_squares(square_name(far_corner)) == Tour{far_corner});

  CHECK(refusal_of(parse_squares, "A1 b?") ==
        "square 2 is not a name such as C4, nor ROW,COLUMN as in 4,3: 'b?'");
  for (const std::string names : {"A0", "0,1", "1,0"}) {
    CHECK(refusal_of(parse_squares, names).starts_with("square 1 has a 0"));
  }
  for (const std::string names : {"A", "4", "A-1", "-1,2", "A99999999999", "AAAAAAA1", "1,2x"}) {
    CHECK(refusal_of(parse_squares, names).starts_with("square 1 is not a name"));
  }
  CHECK(refusal_of(parse_squares, "A1 ?\x1B[0m").ends_with(": '?...'"));
}

TEST_CASE("a map is read however it was saved") {
  for (const std::string map :
       {".S.\n#..\n", "\uFEFF.s.\r\n#..\r\n", "\n. S .\n# . .", ".,S,.\r\"#\",.,.\r\r"}) {
    const Puzzle puzzle = parse_map(map);
    CHECK(puzzle.board == Board{2, 3});
    CHECK(puzzle.holes == Tour{{0, 1}});
    CHECK(puzzle.prefix == Tour{{1, 0}});
  }
  CHECK(refusal_of(parse_map, "") == "the map is empty");
  CHECK(refusal_of(parse_map, "..\n.\n").starts_with("line 2: the map is ragged"));
  CHECK(refusal_of(parse_map, "..\n.x\n").starts_with("line 2: 'x' stands where cell 2"));
  CHECK(refusal_of(parse_map, "\x1B").starts_with("line 1: a character that is not printable"));
  const std::string longest(limits::squares_to_solve, '.');
  CHECK(area(parse_map(longest).board) == limits::squares_to_solve);
  CHECK(refusal_of(parse_map, longest + ".").starts_with("line 1: the map is too large"));
}

TEST_CASE("the legal moves are those after which the path has no fault") {
  CHECK(legal_moves({.board = {8, 8}, .prefix = {{0, 0}}}) == Tour{{1, 2}, {2, 1}});
  CHECK_THROWS_AS((void)legal_moves({.board = {8, 8}, .prefix = {{8, 0}}}), std::invalid_argument);
  std::mt19937 random(2);
  int with_moves = 0;
  for (int round = 0; round < 3000; ++round) {
    const Puzzle puzzle = small_puzzle(random);
    Tour expected = squares_of(puzzle);
    std::erase_if(expected, [&puzzle](Square next) {
      Tour path = puzzle.prefix;
      path.push_back(next);
      return check_path(puzzle, path).verdict == PathCheck::Verdict::faulty;
    });
    REQUIRE(legal_moves(puzzle) == expected);
    with_moves += expected.empty() ? 0 : 1;
  }
  CHECK(with_moves > 1000);
}

TEST_CASE("at least 80% of random games on 8x8 are lost for a reason that shows on the board") {
  constexpr int games = 500;
  std::mt19937 random(3);
  std::map<Cause, int> losses;
  for (int game = 0; game < games; ++game) {
    play_at_random({{8, 8}}, random, losses);
  }
  int explained = 0;
  for (const auto& entry : losses) {
    explained += entry.first == Cause::searched ? 0 : entry.second;
  }
  MESSAGE("explained: ", explained, " of ", games);
  CHECK(explained >= games * 80 / 100);
}

TEST_CASE("every reason about dead ends is true, with holes, an end or a closed tour too") {
  std::mt19937 random(4);
  std::map<Cause, int> losses;
  for (int game = 0; game < 1200; ++game) {
    const PuzzleKind kind{
        .most_holes = game % 3 == 0 ? 2U : 0U, .end = game % 4 == 1, .closed = game % 4 == 2};
    const Board board = game % 5 == 0 ? Board{3, 10} : Board{5, 6};
    play_at_random(random_puzzle(board, kind, random), random, losses);
  }
  for (const Cause cause : {Cause::two_dead_ends, Cause::dead_end_colour, Cause::dead_end_not_end,
                            Cause::dead_end_not_closed}) {
    CHECK(losses[cause] > 0);
  }
  // Only a knight on B3 could still reach A1, and it would be stuck there.
  const Puzzle cornered{.board = {8, 8}, .prefix = parse_squares("C2 D4 B3")};
  const Reason reason = solve(cornered).reason;
  CHECK(reason.cause == Cause::dead_end_too_soon);
  CHECK(is_true_of(cornered, reason));
}

TEST_CASE("checking a proof tells how far it has got, and can be stopped") {
  const std::string proof = prove({{12, 12}}).text;
  std::size_t calls = 0;
  std::size_t furthest = 0;
  const Control watch{[&](std::size_t bytes) {
    CHECK(bytes >= furthest);
    furthest = bytes;
    ++calls;
    return true;
  }};
  CHECK(check_proof(proof, watch).value().text == check_proof(proof).text);
  CHECK(furthest == proof.rfind("end\n"));
  for (const std::size_t allowed : {std::size_t{0}, calls / 2, calls - 1}) {
    std::size_t asked = 0;
    CHECK_FALSE(check_proof(proof, {[&](std::size_t /*bytes*/) { return asked++ < allowed; }}));
    CHECK(asked == allowed + 1);
  }
  CHECK(check_proof("Hello", {}).value().verdict == ProofCheck::Verdict::unreadable);
}

TEST_CASE("the colours of a huge board are right, or left out if a size_t cannot hold them") {
  const Puzzle odd{.board = {99'999, 99'999}, .closed = true};
  const std::string words = describe(any_tour(odd, [](Square /*unused*/) {}).reason);
  CHECK(words.ends_with(SIZE_MAX > UINT32_MAX ? "have 4999900001 and 4999900000"
                                              : "an even number of squares"));
}

}  // namespace knight::detail::test
