#include "solver/sweeping.hpp"

#include <algorithm>
#include <cstddef>
#include <limits>
#include <optional>
#include <set>
#include <utility>
#include <vector>

#include "solver/remainders.hpp"

namespace knight::detail::exact {
namespace {

class Rectangle {
 public:
  /// The smallest that holds the squares among these. There is at least one.
  Rectangle(const Graph& graph, std::span<const Vertex> vertices) : graph_(graph) {
    for (const Vertex vertex : vertices) {
      if (graph.is_square(vertex)) {
        const Square square = graph.square(vertex);
        low_ = {std::min(low_.column, square.column), std::min(low_.row, square.row)};
        high_ = {std::max(high_.column, square.column), std::max(high_.row, square.row)};
      }
    }
  }

  [[nodiscard]] bool contains(Vertex vertex) const {
    if (!graph_.is_square(vertex)) {
      return false;
    }
    const Square square = graph_.square(vertex);
    return low_.column <= square.column && square.column <= high_.column &&
           low_.row <= square.row && square.row <= high_.row;
  }

  /// The number of remainders grows exponentially with the width.
  [[nodiscard]] bool is_narrow() const {
    constexpr int widest = 8;
    return std::min(high_.row - low_.row, high_.column - low_.column) < widest;
  }

  /// Those inside come first, along the longer side.
  [[nodiscard]] std::vector<Vertex> in_order(std::span<const Vertex> vertices) const {
    std::vector<Vertex> order(vertices.begin(), vertices.end());
    const auto inside_end =
        std::partition(order.begin(), order.end(), [this](Vertex at) { return contains(at); });
    const bool is_tall = high_.row - low_.row > high_.column - low_.column;
    std::ranges::sort(order.begin(), inside_end, {}, [this, is_tall](Vertex vertex) {
      return is_tall ? transposed(graph_.square(vertex)) : graph_.square(vertex);
    });
    return order;
  }

 private:
  const Graph& graph_;
  Square low_{std::numeric_limits<int>::max(), std::numeric_limits<int>::max()};
  Square high_{};
};

class Sweeper {
 public:
  Sweeper(State& state, Deducer& deducer, const Rectangle& rectangle)
      : state_(state),
        deducer_(deducer),
        rectangle_(rectangle),
        outset_(state.decisions, rectangle_.in_order(state.decisions.in_need())) {}

  [[nodiscard]] Verdict run(std::uint64_t most_effort) {
    constexpr std::size_t most_numbers_kept = 4'000'000;
    const std::uint64_t spent_before = state_.effort.spent();
    while (state_.effort.spent() - spent_before < most_effort &&
           numbers_kept_ < most_numbers_kept) {
      const Verdict verdict = deducer_.deduce(sweeping_tactics);
      if (verdict == Verdict::tour) {
        deducer_.keep_tour();
        return Verdict::tour;
      }
      if (verdict == Verdict::undecided) {
        state_.effort.spend(outset_.order().size());
        Remainder remainder = outset_.present_remainder();
        const std::optional<Hop> next = next_edge(remainder);
        if (!next) {
          break;
        }
        if (!refuted_.contains(remainder)) {
          assume(*next, std::move(remainder));
          continue;
        }
      }
      if (deducer_.assumptions().empty()) {
        return Verdict::none;
      }
      refute_assumption();
    }
    deducer_.drop_assumptions();
    return Verdict::undecided;
  }

 private:
  /// A remainder from which an edge was assumed, when so many assumptions were open.
  struct Branch {
    Remainder remainder;
    std::size_t assumptions;
  };

  /// An open edge of the first vertex in need, unless that is past the rectangle.
  [[nodiscard]] std::optional<Hop> next_edge(const Remainder& remainder) const {
    const Vertex from = outset_.order()[remainder.first_in_need];
    if (!rectangle_.contains(from)) {
      return std::nullopt;
    }
    for (const Arc arc : state_.graph.arcs(from)) {
      if (state_.graph.is_square(arc.to) && state_.decisions.is_open(arc)) {
        return Hop{from, arc};
      }
    }
    return std::nullopt;
  }

  void assume(Hop hop, Remainder remainder) {
    numbers_kept_ += remainder.numbers();
    branches_.push_back({std::move(remainder), deducer_.assumptions().size()});
    deducer_.assume(hop);
  }

  /// Every remainder since the newest assumption has then failed with its edge and without it.
  void refute_assumption() {
    while (!branches_.empty() && branches_.back().assumptions == deducer_.assumptions().size()) {
      refuted_.insert(std::move(branches_.back().remainder));
      branches_.pop_back();
    }
    deducer_.refute_assumption();
  }

  State& state_;
  Deducer& deducer_;
  Rectangle rectangle_;
  Outset outset_;
  std::vector<Branch> branches_;  // Those that are not yet refuted, oldest first.
  std::set<Remainder> refuted_;
  std::size_t numbers_kept_ = 0;  // In both.
};

}  // namespace

Verdict sweep(State& state, Deducer& deducer, std::span<const Vertex> suspects,
              std::uint64_t most_effort) {
  const Rectangle rectangle(state.graph, suspects);
  if (!rectangle.is_narrow()) {
    return Verdict::undecided;
  }
  return Sweeper(state, deducer, rectangle).run(most_effort);
}

}  // namespace knight::detail::exact
