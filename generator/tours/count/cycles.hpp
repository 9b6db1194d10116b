// The reduction: a puzzle's tours are the cycles through every vertex of a graph, times a factor.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <knight/tours.hpp>
#include <optional>
#include <vector>

namespace knight::detail::counting {

using Vertex = std::uint32_t;

/// Of a square: eight by a move, and a link.
inline constexpr std::size_t most_neighbours = 9;

/// The first vertices are squares. After them come up to two *links*: a link stands for a free end
/// of the tour, and is joined to every square on which that end may lie.
struct CycleProblem {
  Tour squares;
  std::vector<std::vector<Vertex>> neighbours{};
  /// An edge that every cycle has. It is not among the neighbours, and stands for all of the tour
  /// that is given.
  std::optional<std::array<Vertex, 2>> given_edge{};
  /// A cycle has no direction and no start, and a tour has both.
  std::uint64_t tours_a_cycle = 1;
};

/// The puzzle has a tour, of at least two squares, and the prefix is not all of it.
[[nodiscard]] CycleProblem as_cycles(const Puzzle& puzzle);

}  // namespace knight::detail::counting
