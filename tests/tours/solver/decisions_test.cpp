// The trail of decisions and the journal of the guess, against working everything out afresh.
#include "solver/decisions.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstddef>
#include <random>
#include <vector>

#include "solver/graph.hpp"
#include "solver/guess.hpp"

namespace knight::detail::exact {
namespace {

Hop any_hop(const Graph& graph, std::mt19937& random) {
  const auto from = static_cast<Vertex>(random() % graph.size());
  return {from, graph.arcs(from)[random() % graph.arcs(from).size()]};
}

/// Keeps nothing but the list of decisions.
class PlainDecisions {
 public:
  void add(Hop hop, bool used) { list_.push_back({hop, used}); }
  void undo_to(std::size_t count) { list_.resize(count); }
  [[nodiscard]] std::size_t count() const { return list_.size(); }

  [[nodiscard]] std::vector<Vertex> used_neighbours(Vertex vertex) const {
    std::vector<Vertex> neighbours;
    for (const Decision& decision : list_) {
      if (decision.used && decision.hop.from == vertex) {
        neighbours.push_back(decision.hop.arc.to);
      } else if (decision.used && decision.hop.arc.to == vertex) {
        neighbours.push_back(decision.hop.from);
      }
    }
    return neighbours;
  }

  [[nodiscard]] int need(Vertex vertex) const {
    return 2 - static_cast<int>(used_neighbours(vertex).size());
  }

  [[nodiscard]] bool is_open(Hop hop) const {
    const bool decided = std::ranges::any_of(
        list_, [&](const Decision& decision) { return decision.hop.arc.edge == hop.arc.edge; });
    return !decided && need(hop.from) > 0 && need(hop.arc.to) > 0;
  }

  [[nodiscard]] Vertex far_end(Vertex end) const {
    Vertex previous = end;
    Vertex at = end;
    for (;;) {
      std::vector<Vertex> onward = used_neighbours(at);
      std::erase(onward, previous);
      if (onward.empty()) {
        return at;
      }
      previous = at;
      at = onward.front();
    }
  }

 private:
  struct Decision {
    Hop hop;
    bool used = false;
  };

  std::vector<Decision> list_;
};

void check_equal(const Graph& graph, const Decisions& decisions, const PlainDecisions& plain) {
  std::vector<Vertex> in_need;
  int all_needs = 0;
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    REQUIRE(decisions.need(vertex) == plain.need(vertex));
    all_needs += plain.need(vertex);
    if (plain.need(vertex) > 0) {
      in_need.push_back(vertex);
      REQUIRE(decisions.far_end(vertex) == plain.far_end(vertex));
    }
    for (const Arc arc : graph.arcs(vertex)) {
      REQUIRE(decisions.is_open(Hop{vertex, arc}) == plain.is_open({vertex, arc}));
    }
  }
  REQUIRE(std::ranges::is_permutation(decisions.in_need(), in_need));
  REQUIRE(decisions.missing() == static_cast<std::size_t>(all_needs / 2));
  REQUIRE(decisions.trail().size() == plain.count());
}

std::vector<std::vector<Vertex>> held_neighbours(const Graph& graph, const Guess& guess) {
  std::vector<std::vector<Vertex>> neighbours(graph.size());
  for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
    for (const Arc arc : guess.held(vertex)) {
      neighbours[vertex].push_back(arc.to);
    }
  }
  return neighbours;
}

void change_at_random(const Graph& graph, Guess& guess, std::mt19937& random) {
  for (int change = 0; change < 10; ++change) {
    const Hop hop = any_hop(graph, random);
    if (guess.holds(hop)) {
      guess.drop(hop);
    } else if (guess.has_room(hop.from) && guess.has_room(hop.arc.to)) {
      guess.pick(hop);
    }
  }
}

}  // namespace

TEST_CASE("decisions made and undone at random equal a plain list of them") {
  const Graph graph(with_prefix(Puzzle{{5, 5}}, {Square{}}), {});
  Decisions decisions(graph);
  PlainDecisions plain;
  std::mt19937 random(1);
  int short_loops = 0;
  for (int round = 0; round < 6000; ++round) {
    const Hop hop = any_hop(graph, random);
    std::size_t kept = plain.count();
    if (random() % 40 == 0) {
      kept = random() % (plain.count() + 1);
    } else if (plain.is_open(hop) && random() % 4 == 0) {
      decisions.ban(hop);
      plain.add(hop, false);
      ++kept;
    } else if (plain.is_open(hop)) {
      const bool closes_loop = plain.far_end(hop.from) == hop.arc.to;
      decisions.use(hop);
      plain.add(hop, true);
      REQUIRE(decisions.short_loop().has_value() == closes_loop);
      if (closes_loop) {  // The solver undoes it at once.
        ++short_loops;
      } else {
        ++kept;
      }
    }
    decisions.undo_to(kept);
    plain.undo_to(kept);
    check_equal(graph, decisions, plain);
  }
  CHECK(short_loops > 10);
}

TEST_CASE("a guess goes back to any checkpoint as a copy would, and names what has changed") {
  struct Copy {
    std::size_t checkpoint;
    std::vector<std::vector<Vertex>> held;
  };
  const Graph graph(with_prefix(Puzzle{{5, 6}}, {Square{}}), {});
  Guess guess(graph.size());
  std::vector<Copy> copies{{Guess::last_commit, held_neighbours(graph, guess)}};
  std::mt19937 random(1);
  for (int round = 0; round < 1000; ++round) {
    change_at_random(graph, guess, random);
    const auto before = held_neighbours(graph, guess);
    if (random() % 20 == 0) {
      guess.commit();
      copies = {{Guess::last_commit, before}};
    } else if (random() % 3 != 0) {
      copies.push_back({guess.checkpoint(), before});
    } else {
      copies.resize(1 + random() % copies.size());
      guess.changed().clear();
      guess.restore(copies.back().checkpoint);
      const auto after = held_neighbours(graph, guess);
      REQUIRE(after == copies.back().held);
      for (Vertex vertex = 0; vertex < graph.size(); ++vertex) {
        REQUIRE((after[vertex] == before[vertex] || guess.changed().contains(vertex)));
      }
    }
  }
}

}  // namespace knight::detail::exact
