// The mirrors of a problem: from left to right and from top to bottom, where it looks the same.
#pragma once

#include <vector>

#include "board/board.hpp"
#include "count/cycles.hpp"

namespace knight::detail::counting {

struct Mirror {
  Move reverses;              // One column, or one row.
  std::vector<Vertex> image;  // Of each vertex.

  [[nodiscard]] Edge image_of(Edge edge) const;
};

/// None, one or both.
[[nodiscard]] std::vector<Mirror> mirrors_of(const CycleProblem& problem);

}  // namespace knight::detail::counting
