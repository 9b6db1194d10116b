// Why a puzzle has no tour, short of a search. All that say so ask here.
#pragma once

#include <knight/tours.hpp>
#include <optional>

namespace knight::detail {

/// For a whole board (see `is_whole_board`) this takes constant time, and nothing means that there
/// is a tour. For other puzzles, nothing means that only the solver can tell.
[[nodiscard]] std::optional<Reason> find_obstacle(const Puzzle& puzzle);

}  // namespace knight::detail
