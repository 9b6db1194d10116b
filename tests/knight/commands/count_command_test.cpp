#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <knight/tours.hpp>
#include <random>
#include <set>
#include <string>
#include <utility>

#include "puzzles.hpp"
#include "shell.hpp"

namespace knight::detail::test {
namespace {

using MoveSet = std::set<std::pair<Square, Square>>;

/// The same for a path and its reverse, and for a loop from any start.
MoveSet moves_of(const Tour& tour, bool closed) {
  MoveSet moves;
  for (std::size_t at = 1; at < tour.size(); ++at) {
    moves.insert(std::minmax(tour[at - 1], tour[at]));
  }
  if (closed) {
    moves.insert(std::minmax(tour.back(), tour.front()));
  }
  return moves;
}

Puzzle small_loop_puzzle(std::mt19937& random) {
  const bool has_end = random() % 3 == 0;
  return random_puzzle({5, 5}, {.most_holes = 3, .most_prefix = 2, .end = has_end, .closed = true},
                       random);
}

std::string arguments_for(const Puzzle& puzzle) {
  const auto quoted_names = [](const Tour& squares) {
    std::string names;
    for (const Square square : squares) {
      names += square_name(square);
    }
    return "'" + names + "'";
  };
  return std::to_string(puzzle.board.rows) + " " + std::to_string(puzzle.board.columns) +
         " --holes " + quoted_names(puzzle.holes) + " --prefix " + quoted_names(puzzle.prefix) +
         (puzzle.end ? " --end " + square_name(*puzzle.end) : "") +
         (puzzle.closed ? " --closed" : "");
}

}  // namespace

TEST_CASE("knight count prints the number, and says on stderr what tables would give") {
  const auto note = [](const std::string& words) {
    return "knight count: that is " + words + "\n";
  };
  CHECK(shell("knight count 6 --closed") ==
        Outcome{0, "710064\n", note("9862 loops from 36 starts in 2 directions")});
  for (const std::string given : {"--start A1", "--end C3"}) {
    CHECK(shell("knight count 6 --closed " + given) ==
          Outcome{0, "19724\n", note("9862 loops in 2 directions")});
  }
  CHECK(shell("knight count 3x4") == Outcome{0, "16\n", note("8 paths in 2 directions")});
  CHECK(shell("knight count 3 --holes B2 --closed") ==
        Outcome{0, "16\n", note("1 loop from 8 starts in 2 directions")});
  CHECK(output_of("knight count 5 --start A1") == "304\n");
  CHECK(output_of("knight count 6 --closed --prefix A1B3") == "9862\n");
  CHECK(output_of("knight count 1") == "1\n");
  CHECK(output_of("knight count 4") == "0\n");
  CHECK(output_of(R"(knight count --map "$DATA/maps/holy_8x8.txt")") == "48422\n");
}

TEST_CASE("knight count --undirected prints the number as tables give it, and no note") {
  CHECK(output_of("knight count 5 --undirected") == "864\n");
  CHECK(output_of("knight count 6 --closed --undirected") == "9862\n");
  CHECK(output_of("knight count 6 --closed --start C2 --undirected") == "9862\n");
  CHECK(output_of("knight count 5 --start A1 --undirected") == "304\n");
  CHECK(output_of("knight count 4 --undirected") == "0\n");
}

TEST_CASE("knight count --undirected agrees with the list, less reverses and other starts") {
  std::mt19937 random(8);
  int with_tours = 0;
  int divided = 0;
  while (with_tours < 80) {
    const Puzzle puzzle = with_tours % 2 == 0 ? small_puzzle(random) : small_loop_puzzle(random);
    if (!has_tour(puzzle)) {
      continue;
    }
    ++with_tours;
    std::size_t tours = 0;
    std::set<MoveSet> different;
    each_tour(puzzle, [&](const Tour& tour) {
      ++tours;
      different.insert(moves_of(tour, puzzle.closed));
      return true;
    });
    divided += different.size() < tours ? 1 : 0;
    const std::string command = "knight count --undirected " + arguments_for(puzzle);
    CAPTURE(command);
    REQUIRE(output_of(command) == std::to_string(different.size()) + "\n");
  }
  CHECK(divided > 15);
  CHECK(divided < 65);
}

TEST_CASE("knight count names the memory that it needs, and counts in that") {
  const std::string command = "knight count 6 8 --undirected --memory ";
  check_refused(command + "0.005", "about 0.1 GiB of memory; --memory 0.1 ");
  CHECK(output_of(command + "0.1") == "24964893804\n");
  CHECK(output_of("knight count 5 --undirected --memory 1000") == "864\n");
  for (const std::string wrong :
       {"0", "-1", "8G", "2,5", "1.2.3", "1e3", "nan", "''", "9999999999"}) {
    check_refused("knight count 5 --memory " + wrong, "--memory");
  }
}

TEST_CASE("knight count refuses what no memory would hold, and advises only what works") {
  for (const std::string board : {"9", "100", "10 --closed", "6 10000"}) {
    const std::string command = "knight count " + board;
    check_refused(command + " --memory 1000", "too large to count");
    const std::string message = shell(command).err;
    CHECK(message.find("--") == message.find("--limit"));
    CHECK(shell("knight solve --limit 1 " + board).status == 0);
  }
  check_refused("knight count 1001 1000", "the limit is 1000000 squares");
  check_refused("knight count 5 --all", "it is an option of 'knight solve'");
}

}  // namespace knight::detail::test
