#pragma once

#include <cstddef>
#include <knight/tours.hpp>

namespace knight::detail {

/// Whether a board with no holes has a tour from `start`. One that has a tour has one from A1.
[[nodiscard]] inline bool has_tour(Board board, Square start = {}) {
  const auto ignore = [](Square /*square*/) {};
  const Control stop_at_once{[](std::size_t /*settled*/) { return false; }};
  return any_tour({.board = board, .prefix = {start}}, ignore, stop_at_once).outcome !=
         Outcome::impossible;
}

}  // namespace knight::detail
