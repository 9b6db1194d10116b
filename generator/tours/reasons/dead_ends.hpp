// Why a game is lost, in a way that a player can see on the board.
#pragma once

#include <knight/tours.hpp>
#include <optional>

namespace knight::detail {

/// A *dead end* is an unvisited square with only one way left in: from the head of the prefix, or
/// from another unvisited square. No tour can go on from it, so it must be last. Gives the reason
/// if there are two, or one that cannot be last.
[[nodiscard]] std::optional<Reason> dead_end_obstacle(const Puzzle& puzzle);

}  // namespace knight::detail
