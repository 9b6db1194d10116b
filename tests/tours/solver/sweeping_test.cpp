// Sweeping by itself, which a whole run reaches only on the hardest puzzles.
#include "solver/sweeping.hpp"

#include <doctest/doctest.h>

#include <cstddef>
#include <map>
#include <numeric>
#include <random>
#include <vector>

#include "puzzles.hpp"
#include "reasons/obstacle.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/remainders.hpp"

namespace knight::detail::exact {
namespace {

std::vector<Vertex> all_vertices(const Graph& graph) {
  std::vector<Vertex> vertices(graph.size());
  std::iota(vertices.begin(), vertices.end(), 0);
  return vertices;
}

/// For each vertex in need: its far end, and then its open edges.
using PlainRemainder = std::map<Vertex, std::vector<std::size_t>>;

PlainRemainder plain_remainder(const Graph& graph, const Decisions& decisions) {
  PlainRemainder remainder;
  for (const Vertex vertex : decisions.in_need()) {
    remainder[vertex].push_back(decisions.far_end(vertex));
    for (const Arc arc : graph.arcs(vertex)) {
      if (decisions.is_open(arc)) {
        remainder[vertex].push_back(arc.edge);
      }
    }
  }
  return remainder;
}

/// Uses or bans open edges of the first few vertices, and closes no loop.
void decide_at_random(const Graph& graph, Decisions& decisions, Vertex vertices,
                      std::mt19937& random) {
  for (Vertex from = 0; from < vertices; ++from) {
    for (const Arc arc : graph.arcs(from)) {
      const Hop hop{from, arc};
      if (!decisions.is_open(hop)) {
        continue;
      }
      if (random() % 4 != 0 && decisions.far_end(from) != arc.to) {
        decisions.use(hop);
      } else {
        decisions.ban(hop);
      }
    }
  }
}

/// The puzzle has a start and no other prefix.
Verdict sweep_whole_board(const Puzzle& puzzle) {
  const Control control;
  const Graph graph(puzzle, {});
  State state{graph, Mode::solving, Effort(control)};
  state.decisions.use(graph.hop(graph.link(), graph.vertex(puzzle.prefix[0])));
  Deducer deducer(state);
  const Verdict verdict = sweep(state, deducer, all_vertices(graph), Effort::unlimited);
  CHECK(deducer.assumptions().empty());
  return verdict;
}

}  // namespace

TEST_CASE("remainders are equal just when the same is left to decide") {
  std::mt19937 random(1);
  const Graph graph({.board = {3, 6}, .prefix = {{0, 0}}}, {});
  Decisions decisions(graph);
  decide_at_random(graph, decisions, 1, random);
  const std::size_t at_outset = decisions.trail().size();
  const Outset outset(decisions, {decisions.in_need().begin(), decisions.in_need().end()});
  std::map<Remainder, PlainRemainder> plain_of;
  std::map<PlainRemainder, Remainder> short_of;
  constexpr std::size_t rounds = 3000;
  for (std::size_t round = 0; round < rounds; ++round) {
    decide_at_random(graph, decisions, static_cast<Vertex>(random() % graph.size()), random);
    const Remainder remainder = outset.present_remainder();
    const PlainRemainder plain = plain_remainder(graph, decisions);
    REQUIRE(plain_of.emplace(remainder, plain).first->second == plain);
    REQUIRE(short_of.emplace(plain, remainder).first->second == remainder);
    decisions.undo_to(at_outset);
  }
  CHECK(plain_of.size() > rounds / 4);
  CHECK(plain_of.size() < 3 * rounds / 4);
}

TEST_CASE("a sweep of a whole narrow board gives the solver's answer") {
  std::mt19937 random(1);
  std::map<Verdict, int> verdicts;
  while (verdicts[Verdict::tour] < 300 || verdicts[Verdict::none] < 300) {
    const Board lane{static_cast<int>(3 + random() % 3), static_cast<int>(8 + random() % 16)};
    const Board board = random() % 2 == 0 ? lane : transposed(lane);
    const Puzzle puzzle =
        test::random_puzzle(board, {.most_holes = 6, .most_prefix = 1, .end = true}, random);
    if (puzzle.prefix.size() != 1 || find_obstacle(puzzle)) {
      continue;
    }
    const Verdict verdict = sweep_whole_board(puzzle);
    REQUIRE(verdict == (first_tour(puzzle) ? Verdict::tour : Verdict::none));
    ++verdicts[verdict];
  }
}

}  // namespace knight::detail::exact
