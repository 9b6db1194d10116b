// The splay trees, against walking round each loop.
#include "solver/loops.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <random>
#include <set>
#include <vector>

#include "solver/guess.hpp"
#include "solver/vertex_set.hpp"

namespace knight::detail::exact {
namespace {

constexpr Vertex vertex_count = 300;

/// In the graph that joins every two vertices.
Hop between(Vertex from, Vertex to) {
  return {from, {to, std::min(from, to) * vertex_count + std::max(from, to)}};
}

/// Replaces the edges a-b and c-d with a-c and b-d, which splits, merges or reverses.
void swap_two_edges(Guess& guess, std::mt19937& random) {
  const auto a = static_cast<Vertex>(random() % vertex_count);
  const Vertex b = guess.held(a)[random() % 2].to;
  const auto c = static_cast<Vertex>(random() % vertex_count);
  const Vertex d = guess.held(c)[random() % 2].to;
  const bool distinct = std::set{a, b, c, d}.size() == 4;
  if (distinct && !guess.holds(between(a, c)) && !guess.holds(between(b, d))) {
    guess.flip(std::vector{between(a, b), between(b, d), between(d, c), between(c, a)});
  }
}

std::vector<VertexSet> loops_by_walking(const Guess& guess) {
  std::vector<VertexSet> loops;
  for (Vertex first = 0; first < vertex_count; ++first) {
    if (std::ranges::any_of(loops, [&](const VertexSet& loop) { return loop.contains(first); })) {
      continue;
    }
    VertexSet& loop = loops.emplace_back(vertex_count);
    loop.insert(first);
    for (std::size_t next = 0; next < loop.size(); ++next) {
      for (const Arc arc : guess.held(loop.members()[next])) {
        loop.insert(arc.to);
      }
    }
  }
  return loops;
}

/// Returns its name.
std::uint64_t check_loop(Loops& loops, const VertexSet& walked, const VertexSet& seeds,
                         const VertexSet& changed) {
  const std::uint64_t name = loops.of(walked.members().front()).name;
  bool agrees = true;
  bool has_changed = false;
  bool has_seed = false;
  for (const Vertex vertex : walked.members()) {
    const Loops::Loop loop = loops.of(vertex);
    agrees = agrees && loop.name == name && loop.size == walked.size();
    has_changed = has_changed || changed.contains(vertex);
    has_seed = has_seed || seeds.contains(vertex);
  }
  REQUIRE(agrees);
  REQUIRE(has_seed == has_changed);
  return name;
}

}  // namespace

TEST_CASE("loops that split, merge and reverse at random are those that a walk finds") {
  Guess guess(vertex_count);
  for (Vertex vertex = 0; vertex < vertex_count; ++vertex) {
    guess.pick(between(vertex, (vertex + 1) % vertex_count));
  }
  Loops loops(vertex_count);
  std::mt19937 random(1);
  std::set<std::size_t> counts;
  for (int round = 0; round < 1000; ++round) {
    const VertexSet changed = guess.changed();
    VertexSet seeds(vertex_count);
    loops.update(guess, seeds);

    const std::vector<VertexSet> walked = loops_by_walking(guess);
    std::set<std::uint64_t> names;
    for (const VertexSet& loop : walked) {
      names.insert(check_loop(loops, loop, seeds, changed));
    }
    REQUIRE(names.size() == walked.size());
    REQUIRE(loops.count() == walked.size());
    counts.insert(walked.size());

    for (int swaps = 0; swaps <= round % 4; ++swaps) {
      swap_two_edges(guess, random);
    }
  }
  CHECK(counts.size() > 5);
}

}  // namespace knight::detail::exact
