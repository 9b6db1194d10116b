// A *remainder* is all that is left to decide: the vertices in need, their chains and their open
// edges. Two sets of decisions with the same remainder can be completed in the same ways.
#pragma once

#include <cstddef>
#include <span>
#include <utility>
#include <vector>

#include "solver/decisions.hpp"

namespace knight::detail::exact {

/// It holds only what differs from an outset, so it is small while a sweep is narrow.
struct Remainder {
  std::size_t first_in_need = 0;  // Its place in the order.
  std::vector<Vertex> done;       // The later vertices that are no longer in need.
  std::vector<std::pair<Vertex, Vertex>> new_far_ends;
  std::vector<Edge> decided;  // Between vertices in need.

  auto operator<=>(const Remainder&) const = default;

  [[nodiscard]] std::size_t numbers() const {
    return done.size() + 2 * new_far_ends.size() + decided.size();
  }
};

/// The decisions at one time, which must stay on the trail while this is used.
class Outset {
 public:
  /// `order` has every vertex in need.
  Outset(const Decisions& decisions, std::vector<Vertex> order);

  [[nodiscard]] std::span<const Vertex> order() const { return order_; }
  [[nodiscard]] Remainder present_remainder() const;

 private:
  const Decisions& decisions_;
  std::size_t trail_size_;
  std::vector<Vertex> order_;
  std::vector<Vertex> far_ends_;  // By the place in the order.
};

}  // namespace knight::detail::exact
