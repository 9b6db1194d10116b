// Counting and listing, against each other and against exhaustive search.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <knight/tours.hpp>
#include <optional>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "count/count.hpp"
#include "puzzles.hpp"
#include "reference_search.hpp"

namespace knight::detail::test {
namespace {

std::vector<Tour> all_by_exhaustion(const Puzzle& puzzle) {
  std::vector<Tour> tours;
  const auto keep = [&](const Tour& tour) {
    const bool is_closed = tour.size() > 2 && is_move(tour.front(), tour.back());
    if (puzzle.end.value_or(tour.back()) == tour.back() && (is_closed || !puzzle.closed)) {
      tours.push_back(tour);
    }
    return false;
  };
  if (!puzzle.prefix.empty()) {
    any_tour_from(puzzle, puzzle.prefix, keep);
    return tours;
  }
  for (const Square start : squares_of(puzzle)) {
    any_tour_from(puzzle, {start}, keep);
  }
  return tours;
}

std::vector<Tour> first_listed(const Puzzle& puzzle, std::size_t most) {
  std::vector<Tour> tours;
  const knight::Outcome outcome = each_tour(puzzle, [&](const Tour& tour) {
    tours.push_back(tour);
    return tours.size() < most;
  });
  REQUIRE(outcome == (tours.empty() ? knight::Outcome::impossible : knight::Outcome::found));
  return tours;
}

std::uint64_t small_count(const Puzzle& puzzle) {
  const Count count = count_tours(puzzle);
  REQUIRE(count.outcome ==
          (count.decimal == "0" ? knight::Outcome::impossible : knight::Outcome::found));
  return std::stoull(count.decimal);
}

std::uint64_t sum_over_next_moves(const Puzzle& puzzle) {
  std::uint64_t sum = 0;
  for (const Square next : legal_moves(puzzle)) {
    Puzzle further = puzzle;
    further.prefix.push_back(next);
    sum += small_count(further);
  }
  return sum;
}

/// Made from one of its tours, so that it has one, whatever is asked of it.
Puzzle puzzle_with_a_tour(Board board, std::mt19937& random) {
  for (;;) {
    const PuzzleKind kind{.most_holes = 6, .most_prefix = 1, .closed = random() % 2 == 0};
    Puzzle puzzle = random_puzzle(board, kind, random);
    const Tour tour = solve(puzzle).tour;
    if (!tour.empty()) {
      const std::size_t given = std::array<std::size_t, 4>{0, 1, 2, 7}[random() % 4];
      puzzle.prefix = tour;
      puzzle.prefix.resize(given);
      if (random() % 3 == 0) {
        puzzle.end = tour.back();
      }
      return puzzle;
    }
  }
}

/// Returns how many tours it has.
std::size_t check_against_exhaustion(const Puzzle& puzzle) {
  const std::vector<Tour> tours = all_by_exhaustion(puzzle);
  REQUIRE(first_listed(puzzle, SIZE_MAX) == tours);
  REQUIRE(small_count(puzzle) == tours.size());
  if (puzzle.prefix.size() < square_count(puzzle)) {
    REQUIRE(sum_over_next_moves(puzzle) == tours.size());
  }
  return tours.size();
}

/// Its holes are the same from left to right and from top to bottom, and it has a tour.
Puzzle mirrored_puzzle(std::mt19937& random) {
  for (;;) {
    const Board board{static_cast<int>(3 + random() % 4), static_cast<int>(4 + random() % 3)};
    Puzzle puzzle = random_puzzle(board, {.most_holes = 2, .most_prefix = 0}, random);
    for (const Square hole : Tour(puzzle.holes)) {
      const Square opposite{board.columns - 1 - hole.column, board.rows - 1 - hole.row};
      puzzle.holes.insert(puzzle.holes.end(),
                          {opposite, {hole.column, opposite.row}, {opposite.column, hole.row}});
    }
    put_in_order(puzzle.holes);
    puzzle.closed = random() % 2 == 0;
    if (random() % 2 == 0) {  // A start and an end keep one mirror at most.
      const Square start = squares_of(puzzle)[random() % square_count(puzzle)];
      const Square image{start.column, board.rows - 1 - start.row};
      puzzle.prefix = {start};
      puzzle.end = image == start ? std::nullopt : std::optional(image);
    }
    if (has_tour(puzzle)) {
      return puzzle;
    }
  }
}

std::string cycles_with(const counting::CycleProblem& problem,
                        const std::vector<counting::Mirror>& mirrors) {
  const Control control;
  counting::Pace pace(control, 0);
  counting::Budget budget(limits::bytes_to_count);
  return counting::count_cycles(problem, mirrors, budget, pace).decimal();
}

std::uint64_t bytes_needed(const Puzzle& puzzle, std::uint64_t too_few) {
  try {
    (void)count_tours(puzzle, {}, too_few);
  } catch (const NeedsMoreMemory& need) {
    return need.bytes();
  }
  FAIL("it was counted");
  return 0;
}

}  // namespace

TEST_CASE("the count, the list and exhaustive search agree on random small puzzles") {
  std::mt19937 random(1);
  int with_several = 0;
  for (int round = 0; round < 1500; ++round) {
    CAPTURE(round);
    with_several += check_against_exhaustion(small_puzzle(random)) > 1 ? 1 : 0;
  }
  CHECK(with_several > 50);
  for (int round = 0; round < 150; ++round) {
    CAPTURE(round);
    const Board board = std::array<Board, 3>{{{4, 5}, {7, 3}, {4, 6}}}[random() % 3];
    REQUIRE(check_against_exhaustion(puzzle_with_a_tour(board, random)) > 0);
  }
}

TEST_CASE("on boards too large to search, a count is the sum over the next moves") {
  std::mt19937 random(2);
  for (int round = 0; round < 12; ++round) {
    CAPTURE(round);
    Puzzle puzzle = puzzle_with_a_tour(round % 2 == 0 ? Board{6, 6} : Board{4, 12}, random);
    puzzle.prefix.push_back(hint(puzzle).next.value());
    REQUIRE(small_count(puzzle) == sum_over_next_moves(puzzle));
  }
}

TEST_CASE("the count is the same with both mirrors, with one, and with none") {
  std::mt19937 random(6);
  std::array<int, 3> by_mirrors{};
  for (int round = 0; round < 80; ++round) {
    CAPTURE(round);
    const counting::CycleProblem problem = counting::as_cycles(mirrored_puzzle(random));
    const std::vector<counting::Mirror> mirrors = counting::mirrors_of(problem);
    ++by_mirrors.at(mirrors.size());
    const std::string cycles = cycles_with(problem, {});
    REQUIRE(cycles_with(problem, mirrors) == cycles);
    for (const counting::Mirror& mirror : mirrors) {
      REQUIRE(cycles_with(problem, {mirror}) == cycles);
    }
  }
  CHECK(by_mirrors[1] > 10);
  CHECK(by_mirrors[2] > 10);
}

TEST_CASE("where only the exact solver finds the next tour, the list skips none") {
  // After the first few squares of a tour of 4x11, most moves lose in a way that only shows late.
  Puzzle puzzle{{4, 11}};
  puzzle.prefix = solve(puzzle).tour;
  puzzle.prefix.resize(2);
  puzzle.end = solve(puzzle).tour.back();
  const std::vector<Tour> tours = first_listed(puzzle, SIZE_MAX);
  CHECK(tours.size() == small_count(puzzle));
  for (std::size_t at = 1; at < tours.size(); ++at) {
    REQUIRE(tours[at - 1] < tours[at]);
    REQUIRE(check_path(puzzle, tours[at]).reason.cause == Cause::none);
  }
}

TEST_CASE("listing and counting stop when they are told to") {
  const auto keep_listing = [](const Tour& /*tour*/) { return true; };
  for (const int allowed : {0, 20, 60}) {
    int asked = 0;
    const Control control{[&](std::size_t /*settled*/) { return asked++ < allowed; }};
    CHECK(each_tour({{6, 6}}, keep_listing, control) == knight::Outcome::stopped);
    CHECK(asked == allowed + 1);
  }
  const Control never{[](std::size_t /*settled*/) { return false; }};
  CHECK(count_tours({{100, 100}}, never).outcome == knight::Outcome::stopped);
  CHECK_THROWS_AS(each_tour({{8, 8}}, nullptr), std::invalid_argument);
  CHECK_THROWS_AS(each_tour({{0, 8}}, keep_listing), std::invalid_argument);
  CHECK_THROWS_AS((void)count_tours({{1001, 1000}}), std::invalid_argument);
}

TEST_CASE("progress goes through both sweeps and the join, and each question can stop it") {
  Puzzle with_two_sweeps{{5, 6}};
  with_two_sweeps.prefix = solve(with_two_sweeps).tour;
  with_two_sweeps.prefix.resize(3);
  for (const Puzzle& puzzle : {Puzzle{{5, 6}}, with_two_sweeps}) {
    std::vector<std::size_t> reports;
    (void)counting::count(puzzle, {[&](std::size_t settled) {
                            reports.push_back(settled);
                            return true;
                          }},
                          limits::bytes_to_count);
    CHECK(reports.back() == square_count(puzzle));
    const auto is_no_step = [](std::size_t one, std::size_t next) {
      return next < one || next > one + 2;
    };
    CHECK(std::ranges::adjacent_find(reports, is_no_step) == reports.end());

    for (std::size_t allowed = 0; allowed < reports.size(); ++allowed) {
      std::size_t asked = 0;
      const Control control{[&](std::size_t /*settled*/) { return asked++ < allowed; }};
      const Count count = count_tours(puzzle, control);
      REQUIRE(count.outcome == knight::Outcome::stopped);
      REQUIRE(count.decimal.empty());
      REQUIRE(asked == allowed + 1);
    }
  }
}

TEST_CASE("a puzzle that needs more memory is refused, and is counted in as much as it asks for") {
  std::mt19937 random(7);
  for (int round = 0; round < 20; ++round) {
    CAPTURE(round);
    const Puzzle puzzle = puzzle_with_a_tour(round % 2 == 0 ? Board{6, 7} : Board{5, 12}, random);
    const std::uint64_t bytes = bytes_needed(puzzle, 0);
    REQUIRE(bytes_needed(puzzle, bytes - 1) == bytes);
    REQUIRE(count_tours(puzzle, {}, bytes).outcome == knight::Outcome::found);
  }
  const Puzzle close_call{.board = {6, 11}, .holes = parse_squares("H4")};  // Two free ends.
  CHECK(count_tours(close_call, {}, bytes_needed(close_call, 0)).outcome == knight::Outcome::found);
  CHECK(count_tours({{4, 4}}, {}, 0).decimal == "0");
}

TEST_CASE("a puzzle that is too large to count is refused, unless it has no tour") {
  for (const Board board : {Board{9, 9}, Board{100, 100}, Board{6, 10'000}}) {
    CHECK_THROWS_AS((void)count_tours({board}, {}, UINT64_MAX), std::length_error);
  }
  CHECK(small_count({.board = {999, 999}, .closed = true}) == 0);
  CHECK(small_count({.board = {100, 100}, .holes = parse_squares("A1 C1")}) == 0);
  const Puzzle by_search{.board = {4, 2000}, .end = parse_squares("B2")[0]};
  CHECK(solve(by_search).reason.cause == Cause::searched);
  CHECK(small_count(by_search) == 0);
}

TEST_CASE("a large board is counted once few squares are left") {
  Puzzle puzzle{{60, 60}};
  puzzle.prefix = solve(puzzle).tour;
  puzzle.prefix.resize(puzzle.prefix.size() - 30);
  CHECK(small_count(puzzle) == first_listed(puzzle, SIZE_MAX).size());
}

}  // namespace knight::detail::test
