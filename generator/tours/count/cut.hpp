// The *cut*: a few vertices without which the graph falls into a left and a right side. On a
// chessboard it is the two middle columns.
#pragma once

#include <vector>

#include "count/cycles.hpp"
#include "count/mirrors.hpp"
#include "count/pace.hpp"

namespace knight::detail::counting {

/// Each vertex is in one of these, and none is empty. A side is in the order of its sweep.
struct Cut {
  std::vector<Vertex> left{};
  std::vector<Vertex> middle{};  // With each end of the given edge that is not on the left.
  std::vector<Vertex> right{};
};

/// The cheapest, with sweeps along rows, columns or diagonals. The problem has a cycle, of at least
/// four vertices. Throws std::length_error if all are past a limit.
[[nodiscard]] Cut choose_cut(const CycleProblem& problem, const std::vector<Mirror>& mirrors,
                             Pace& pace);

}  // namespace knight::detail::counting
