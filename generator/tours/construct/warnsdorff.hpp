// Tours of small boards by Warnsdorff's look-ahead: go first to the square with the fewest onward
// moves. The rule alone can get stuck, so it only orders a search that backs up and restarts.
#pragma once

#include <functional>
#include <optional>

#include "board/board.hpp"

namespace knight::detail {

/// A tour from `start`, to `end` if given, that `accept` takes; always the same one.
/// Such a tour must exist: this throws std::logic_error if it has ruled out all of them.
[[nodiscard]] Tour warnsdorff_tour(Board board, Square start, std::optional<Square> end,
                                   const std::function<bool(const Tour&)>& accept = {});

}  // namespace knight::detail
