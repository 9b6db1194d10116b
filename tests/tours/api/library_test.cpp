// The public calls, against exhaustive search and the definitions.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <climits>
#include <cstddef>
#include <knight/lookup.hpp>
#include <knight/tours.hpp>
#include <optional>
#include <random>
#include <set>
#include <span>
#include <stdexcept>
#include <string>
#include <utility>

#include "puzzles.hpp"
#include "reference_search.hpp"

namespace knight::detail::test {
namespace {

using Verdict = PathCheck::Verdict;

bool is_free(const Puzzle& puzzle, Square square) {
  return square.row >= 0 && square.row < puzzle.board.rows && square.column >= 0 &&
         square.column < puzzle.board.columns && std::ranges::count(puzzle.holes, square) == 0;
}

/// How many squares of `path` make a path of the board, whatever else the puzzle asks.
std::size_t legal_length(const Puzzle& puzzle, const Tour& path) {
  std::set<Square> visited;
  std::size_t at = 0;
  while (at < path.size() && is_free(puzzle, path[at]) && visited.insert(path[at]).second &&
         (at == 0 || std::ranges::count(knight_moves, path[at] - path[at - 1]) == 1)) {
    ++at;
  }
  return at;
}

bool makes_sense(const Puzzle& puzzle) {
  const auto on_board = [&](Square hole) { return is_free({puzzle.board}, hole); };
  return std::min(puzzle.board.rows, puzzle.board.columns) > 0 && puzzle.board.rows < INT_MAX &&
         std::ranges::all_of(puzzle.holes, on_board) &&
         (!puzzle.end || is_free(puzzle, *puzzle.end)) &&
         legal_length(puzzle, puzzle.prefix) == puzzle.prefix.size();
}

Square wild_square(std::mt19937& random) {
  constexpr std::array lines{INT_MIN, -1, 0, 0, 1, 1, 2, 2, 3, 4, 7, INT_MAX};
  return {lines[random() % lines.size()], lines[random() % lines.size()]};
}

/// Shuffles the holes, and half of the time changes something at random.
Puzzle disturbed(Puzzle puzzle, std::mt19937& random) {
  switch (random() % 8) {
    case 0:
      puzzle.holes.push_back(wild_square(random));
      break;
    case 1:
      puzzle.prefix.push_back(wild_square(random));
      break;
    case 2:
      puzzle.end = wild_square(random);
      break;
    case 3:
      puzzle.board.rows = std::min(wild_square(random).row, 3) + (random() % 8 == 0 ? 1 : 0);
      break;
    default:
      break;
  }
  std::rotate(puzzle.holes.begin(), puzzle.holes.begin() + std::ssize(puzzle.holes) / 2,
              puzzle.holes.end());
  return puzzle;
}

void check_refusals(const Puzzle& puzzle) {
  CHECK_THROWS_AS((void)solve(puzzle), std::invalid_argument);
  CHECK_THROWS_AS((void)hint(puzzle), std::invalid_argument);
  CHECK_THROWS_AS((void)has_tour(puzzle), std::invalid_argument);
  CHECK_THROWS_AS((void)prove(puzzle), std::invalid_argument);
  CHECK_THROWS_AS((void)check_path(puzzle, {}), std::invalid_argument);
  CHECK_THROWS_AS((void)any_tour(puzzle, [](Square /*unused*/) {}), std::invalid_argument);
}

void check_hint(const Puzzle& puzzle, const Puzzle& ordered) {
  Tour path = puzzle.prefix;
  while (!path.empty() && !first_by_exhaustion(with_prefix(ordered, path))) {
    path.pop_back();
  }
  const std::optional<Tour> first = first_by_exhaustion(with_prefix(ordered, path));
  const bool lost = first && path != puzzle.prefix;
  const Hint advice = hint(puzzle);
  REQUIRE(advice.outcome == (first && !lost ? Outcome::found : Outcome::impossible));
  REQUIRE(advice.lost_at == (lost ? std::optional(path.size()) : std::nullopt));
  REQUIRE(advice.next ==
          (first && *first != path ? std::optional((*first)[path.size()]) : std::nullopt));
  REQUIRE((advice.reason.cause == Cause::none) == (advice.outcome == Outcome::found));
}

void check_answers(const Puzzle& puzzle, const std::optional<Tour>& first) {
  const Solution solution = solve(puzzle);
  REQUIRE(solution.outcome == (first ? Outcome::found : Outcome::impossible));
  REQUIRE(solution.tour == first.value_or(Tour{}));
  REQUIRE(has_tour(puzzle) == first.has_value());
  REQUIRE((solution.reason.cause == Cause::none) == first.has_value());
  REQUIRE(describe(solution.reason).find_first_of("?-") == std::string::npos);

  const Proof proof = prove(puzzle);
  const ProofCheck proved = check_proof(proof.text);
  REQUIRE(proof.outcome == solution.outcome);
  REQUIRE(proved.verdict == ProofCheck::Verdict::proved);
  REQUIRE(proved.tour == solution.tour);
  REQUIRE(prove(proved.puzzle).text == proof.text);

  if (is_whole_board(puzzle)) {
    Tour some;
    REQUIRE(any_tour(puzzle, [&some](Square at) { some.push_back(at); }).outcome ==
            solution.outcome);
    REQUIRE((check_path(puzzle, some).reason.cause == Cause::none) == first.has_value());
  }
}

}  // namespace

TEST_CASE("the library on random small puzzles, senseless ones too") {
  std::mt19937 random(1);
  int senseless = 0;
  int tours = 0;
  for (int round = 0; round < 4000; ++round) {
    CAPTURE(round);
    const Puzzle puzzle = disturbed(small_puzzle(random), random);
    if (!makes_sense(puzzle)) {
      ++senseless;
      check_refusals(puzzle);
      continue;
    }
    Puzzle ordered = puzzle;
    put_in_order(ordered.holes);
    const std::optional<Tour> first = first_by_exhaustion(ordered);
    check_answers(puzzle, first);
    check_hint(puzzle, ordered);
    if (first) {
      ++tours;
      REQUIRE(check_path(puzzle, *first).reason.cause == Cause::none);
      Tour spoilt = *first;
      spoilt[random() % spoilt.size()] = wild_square(random);
      REQUIRE(check_path({puzzle.board, puzzle.holes}, spoilt).place ==
              legal_length(puzzle, spoilt));
    }
  }
  CHECK(senseless > 500);
  CHECK(tours > 200);
}

TEST_CASE("a path gets its verdict, with the first fault and its place") {
  const Puzzle ring{.board = {3, 3}, .holes = {{1, 1}}};
  const Tour round = solve(ring).tour;
  CHECK(check_path(ring, round).verdict == Verdict::closed_tour);
  CHECK(check_path(ring, {}).verdict == Verdict::unfinished);
  const auto fault = [](const Puzzle& puzzle, const Tour& path) {
    const PathCheck check = check_path(puzzle, path);
    CHECK(check.verdict == Verdict::faulty);
    return std::to_string(check.place) + ": " + describe(check.reason);
  };
  CHECK(fault(ring, {{1, 1}}) == "0: square 1 is B2, which is a hole");
  CHECK(fault(with_prefix(ring, {{0, 0}, {2, 1}}), round) ==
        "1: square 2 is B3, which should be C2");
  CHECK(fault({.board = {3, 3}, .end = Square{1, 2}}, round) ==
        "1: the end, B3, is already visited as square 2");
  const Tour open = solve({{3, 4}}).tour;
  CHECK(check_path({{3, 4}}, open).verdict == Verdict::open_tour);
  CHECK(fault({.board = {3, 4}, .closed = true}, open) ==
        "11: the end, D3, is not a move from the start, A1");
}

TEST_CASE("a board past a limit is refused at once, with the limit") {
  for (const Board board :
       {Board{INT_MAX, INT_MAX}, Board{1'000'001, 1}, Board{0, 8}, Board{-8, -8}}) {
    check_refusals({board});
  }
  CHECK_THROWS_WITH((void)solve({{1001, 1000}}),
                    "the board 1001x1000 is past the limit of 1000000 squares");
  CHECK_THROWS_WITH((void)prove({{101, 100}}),
                    "the board 101x100 is past the limit of 10000 squares");
  CHECK_THROWS_AS((void)check_path({{1'000'000, 1'000'000}}, {}), std::invalid_argument);
  CHECK_THROWS_AS((void)any_tour({{8, 8}}, nullptr), std::invalid_argument);
}

TEST_CASE("keep_going is asked for every square, and false stops the call there") {
  const Puzzle puzzle{.board = {12, 12}, .prefix = {{0, 0}, {1, 2}, {0, 4}}};
  std::set<std::size_t> seen;
  CHECK(solve(puzzle, {[&](std::size_t settled) { return seen.insert(settled), true; }}).outcome ==
        Outcome::found);
  CHECK(seen.size() >= 144);

  for (const int allowed : {0, 1, 100}) {
    int asked = 0;
    const Control control{[&](std::size_t /*settled*/) { return asked++ < allowed; }};
    const auto check_stopped = [&](Outcome outcome) {
      CHECK(outcome == Outcome::stopped);
      CHECK(std::exchange(asked, 0) == allowed + 1);
    };
    check_stopped(solve(puzzle, control).outcome);
    check_stopped(prove(puzzle, control).outcome);
    check_stopped(any_tour(
                      {{1'000'000, 1'000'000}}, [](Square /*unused*/) {}, control)
                      .outcome);
  }
  int after_the_last_square = 0;  // Two passes write the proof, and then it is checked.
  CHECK(prove(puzzle,
              {[&](std::size_t settled) { return settled < 144 || ++after_the_last_square < 10; }})
            .outcome == Outcome::stopped);
  CHECK(hint(puzzle, {[](std::size_t /*settled*/) { return false; }}).outcome == Outcome::stopped);
  CHECK(has_tour(puzzle, {[](std::size_t /*settled*/) { return false; }}) == Outcome::stopped);
}

TEST_CASE("has_tour and any_tour_in_runs take the boards of any_tour, and agree with it") {
  CHECK(has_tour({{1'000'000, 1'000'000}}));
  CHECK(!has_tour({.board = {999'999, 999'999}, .prefix = {{0, 1}}}));
  const Puzzle puzzle{.board = {130, 61}, .prefix = {{7, 9}}};
  Tour one_by_one;
  Tour in_runs;
  CHECK(any_tour(puzzle, [&](Square square) { one_by_one.push_back(square); }).outcome ==
        Outcome::found);
  const auto add_run = [&](Square origin, std::span<const Square> offsets) {
    for (const Square offset : offsets) {
      in_runs.push_back({origin.column + offset.column, origin.row + offset.row});
    }
  };
  CHECK(any_tour_in_runs(puzzle, add_run).outcome == Outcome::found);
  CHECK(in_runs == one_by_one);
  CHECK(
      any_tour_in_runs(puzzle, add_run, {[](std::size_t given) { return given < 100; }}).outcome ==
      Outcome::stopped);
}

TEST_CASE("a reason can be told in the caller's notation") {
  const Wording from_0{
      0, [](Square square) { return std::to_string(8 * square.row + square.column); }};
  CHECK(describe(check_path({{8, 8}}, {{0, 0}, {1, 1}}).reason, from_0) ==
        "square 1 is 9, which is not a knight's move from 0");
}

TEST_CASE("a proof that fails gives its line, and any Reason has words") {
  std::string proof = prove({{4, 5}}).text;
  proof.replace(proof.find("refute"), 6, "refuse");
  const ProofCheck check = check_proof(proof);
  CHECK(check.verdict == ProofCheck::Verdict::rejected);
  CHECK(check.line == 4);
  CHECK(check.text.starts_with("rejected: board 4x5, line 4: expected 'refute"));
  CHECK(check_proof("Hello").verdict == ProofCheck::Verdict::unreadable);
  for (int cause = 0; cause <= static_cast<int>(Cause::dead_end_not_closed); ++cause) {
    CHECK(describe({static_cast<Cause>(cause)}).size() > 10);
  }
}

}  // namespace knight::detail::test
