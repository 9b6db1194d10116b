// The reduction: a puzzle's tours are the cycles through every vertex of a graph, times a factor.
#pragma once

#include <array>
#include <cstdint>
#include <knight/tours.hpp>
#include <optional>
#include <vector>

namespace knight::detail::counting {

using Vertex = std::uint32_t;
using Edge = std::array<Vertex, 2>;

/// The first vertices are squares. If the tour has a free end, one more follows: the *link*, which
/// is joined to every square on which a free end may lie.
struct CycleProblem {
  Tour squares;
  std::vector<std::vector<Vertex>> neighbours{};  // Those of the link are in rising order.
  /// An edge that every cycle has. It is not among the neighbours, and stands for all of the tour
  /// that is given.
  std::optional<Edge> given_edge{};
  /// A cycle has no direction and no start, and a tour has both.
  std::uint32_t tours_a_cycle = 1;

  [[nodiscard]] std::optional<Vertex> link() const {
    if (neighbours.size() == squares.size()) {
      return std::nullopt;
    }
    return static_cast<Vertex>(squares.size());
  }
};

/// The puzzle has a tour, of at least two squares, and the prefix is not all of it.
[[nodiscard]] CycleProblem as_cycles(const Puzzle& puzzle);

}  // namespace knight::detail::counting
