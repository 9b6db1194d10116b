// The learner by itself. A whole run reaches it only on hard puzzles, so here every test is sent to
// it, on puzzles that are small enough for plain search.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <optional>
#include <random>
#include <set>
#include <string>
#include <vector>

#include "files.hpp"
#include "notation/notation.hpp"
#include "proof_text.hpp"
#include "puzzles.hpp"
#include "reasons/obstacle.hpp"
#include "reference_search.hpp"
#include "solver/completion.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"

namespace knight::detail::exact {
namespace {

/// The clauses that the learner held after a test, and how long the path was before that test.
struct Lessons {
  std::size_t path_length = 0;
  std::vector<Clause> clauses;
};

struct LearnersRun {
  std::optional<Tour> tour;
  std::vector<Lessons> lessons;
};

/// The solver's walk to the first tour. The puzzle has a prefix.
LearnersRun run_learner(const Puzzle& puzzle) {
  const Control control;
  CompletionTest test(puzzle, {}, control, Mode::solving, Search::learn_only);
  LearnersRun run;
  if (!test.can_complete()) {
    return run;
  }
  const Graph& graph = test.graph();
  Tour path = puzzle.prefix;
  run.lessons.push_back({path.size(), test.clauses().all()});
  while (path.size() < square_count(puzzle)) {
    const Vertex head = graph.vertex(path.back());
    const auto can_enter = [&](Arc arc) {
      if (!graph.is_square(arc.to) || std::ranges::count(path, graph.square(arc.to)) > 0) {
        return false;
      }
      const bool entered = test.try_to_enter({head, arc});
      run.lessons.push_back({path.size(), test.clauses().all()});
      return entered;
    };
    const auto next = std::ranges::find_if(graph.arcs(head), can_enter);
    REQUIRE(next != graph.arcs(head).end());
    path.push_back(graph.square(next->to));
  }
  run.tour = path;
  return run;
}

bool has_long_clause(const Lessons& lessons) {
  return std::ranges::any_of(lessons.clauses,
                             [](const Clause& clause) { return clause.size() > 1; });
}

/// By plain search, in order.
std::vector<Tour> all_tours(const Puzzle& puzzle) {
  std::vector<Tour> tours;
  test::any_tour_from(puzzle, puzzle.prefix, [&](const Tour& tour) {
    if (may_join(puzzle, tour.front(), tour.back())) {
      tours.push_back(tour);
    }
    return false;
  });
  return tours;
}

std::set<Edge> edges_of(const Graph& graph, const Tour& tour) {
  std::set<Edge> edges;
  Vertex previous = graph.link();
  for (const Square square : tour) {
    edges.insert(graph.hop(previous, graph.vertex(square)).arc.edge);
    previous = graph.vertex(square);
  }
  edges.insert(graph.hop(previous, graph.link()).arc.edge);
  return edges;
}

/// Checks each clause that was held while the path was a beginning of `tour`. Returns how many of
/// them had more than one condition.
int check_clauses_spare(const Tour& tour, const Graph& graph, const LearnersRun& run) {
  const std::set<Edge> edges = edges_of(graph, tour);
  const auto is_met = [&edges](Condition condition) {
    return edges.contains(condition.hop.arc.edge) == condition.is_used;
  };
  const auto in_common = std::ranges::mismatch(tour, *run.tour).in1 - tour.begin();
  int long_clauses = 0;
  for (const Lessons& lessons : run.lessons) {
    if (lessons.path_length > static_cast<std::size_t>(in_common)) {
      break;
    }
    for (const Clause& clause : lessons.clauses) {
      const bool is_dropped = clause.empty();
      REQUIRE((is_dropped || !std::ranges::all_of(clause, is_met)));
      long_clauses += clause.size() > 1 ? 1 : 0;
    }
  }
  return long_clauses;
}

/// No simple reason rules it out.
Puzzle open_question(Board board, test::PuzzleKind kind, std::mt19937& random) {
  for (;;) {
    Puzzle puzzle = test::random_puzzle(board, kind, random);
    if (!find_obstacle(puzzle)) {
      return puzzle;
    }
  }
}

Puzzle drawn_x() { return test::read_puzzles(test::read_data("narrow_puzzles.txt")).at(0).puzzle; }

}  // namespace

TEST_CASE("every learned clause holds of all tours through the path, by plain search") {
  constexpr std::array<Board, 5> boards{{{4, 7}, {3, 10}, {10, 3}, {3, 11}, {5, 5}}};
  std::mt19937 random(1);
  int puzzles_checked = 0;
  int long_clauses = 0;
  while (puzzles_checked < 30) {
    const Board board = boards[random() % boards.size()];
    const Puzzle puzzle = open_question(board, {4, 1, random() % 2 == 0}, random);
    const LearnersRun run = run_learner(puzzle);
    REQUIRE(run.tour == first_tour(puzzle));
    // Plain search is slow, so it is kept for the runs that learned more than to ban a move.
    if (std::ranges::none_of(run.lessons, has_long_clause)) {
      continue;
    }
    ++puzzles_checked;
    const std::vector<Tour> tours = all_tours(puzzle);
    REQUIRE(run.tour == tours.at(0));
    const Graph graph(puzzle, {});
    for (const Tour& tour : tours) {
      long_clauses += check_clauses_spare(tour, graph, run);
    }
  }
  CHECK(long_clauses > 200);
}

TEST_CASE("the checker accepts the learner's lemmas, for puzzles of every kind") {
  std::mt19937 random(2);
  int with_lemmas = 0;
  for (int round = 0; round < 30; ++round) {
    Puzzle puzzle = test::lane_puzzle(random);
    const Tour squares = squares_of(puzzle);
    if (round % 2 == 0) {
      puzzle.end = squares[random() % squares.size()];
    }
    if (round % 3 == 0) {
      puzzle.prefix = {squares[random() % squares.size()]};
    }
    puzzle.closed = round % 5 == 0;
    const std::string proof = write_proof(puzzle, {}, Search::learn_only);
    CAPTURE(proof);
    REQUIRE(test::verdict(proof) == "accepted: " + answer_text(first_tour(puzzle)));
    const bool has_lemma = proof.find("\nlemma ") != std::string::npos;
    REQUIRE(proof.starts_with("knight-proof 4") == has_lemma);
    with_lemmas += has_lemma ? 1 : 0;
  }
  CHECK(with_lemmas > 3);
}

TEST_CASE("a long test keeps asking whether to go on, and stops when it is told to") {
  const Puzzle strip = test::read_puzzles(test::read_data("narrow_puzzles.txt")).back().puzzle;
  int questions = 0;
  const Control control{[&questions](std::size_t /*settled*/) { return ++questions < 300; }};
  CompletionTest test(strip, {}, control, Mode::solving, Search::learn_only);
  CHECK_THROWS_AS(static_cast<void>(test.can_complete()), Stopped);
  CHECK(questions == 300);
}

// The length of a hard proof depends on every choice of the search. It changes with the solver's
// constants, and must not change with the compiler, the standard library or the width of a word.
TEST_CASE("every build makes the same choices") { CHECK(write_proof(drawn_x()).size() == 143'802); }

}  // namespace knight::detail::exact
