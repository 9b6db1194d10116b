#include "solver/remainders.hpp"

#include <algorithm>

namespace knight::detail::exact {

Outset::Outset(const Decisions& decisions, std::vector<Vertex> order)
    : decisions_(decisions), trail_size_(decisions.trail().size()), order_(std::move(order)) {
  for (const Vertex vertex : order_) {
    far_ends_.push_back(decisions.far_end(vertex));
  }
}

Remainder Outset::present_remainder() const {
  const auto is_in_need = [this](Vertex vertex) { return decisions_.need(vertex) > 0; };
  Remainder remainder;
  remainder.first_in_need =
      static_cast<std::size_t>(std::ranges::find_if(order_, is_in_need) - order_.begin());
  for (std::size_t place = remainder.first_in_need; place < order_.size(); ++place) {
    const Vertex vertex = order_[place];
    if (!is_in_need(vertex)) {
      remainder.done.push_back(vertex);
    } else if (decisions_.far_end(vertex) != far_ends_[place]) {
      remainder.new_far_ends.emplace_back(vertex, decisions_.far_end(vertex));
    }
  }
  for (const Hop hop : std::span(decisions_.trail()).subspan(trail_size_)) {
    if (is_in_need(hop.from) && is_in_need(hop.arc.to)) {
      remainder.decided.push_back(hop.arc.edge);
    }
  }
  std::ranges::sort(remainder.decided);
  return remainder;
}

}  // namespace knight::detail::exact
