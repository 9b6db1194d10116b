// Boards and squares as people type them in arguments. All of these throw Error.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "board/board.hpp"

namespace knight {

/// From `8` and `8`, or from `8x8` or `8` alone. `if_larger` ends the message for a side too long.
[[nodiscard]] Board parse_board(std::string_view rows, const std::optional<std::string>& columns,
                                int most, std::string_view if_larger = "");

/// The end of the message for a board of over `most_squares`.
[[nodiscard]] std::string past_the_limit(std::size_t most_squares);

/// Squares of `board`, joined or separated: `C4` in either case, or row and column from 1 as `4,3`,
/// `(4,3)` or `4 3`. Messages begin with `what`.
[[nodiscard]] Tour parse_squares(std::string_view what, std::string_view text, Board board);

/// Such a list with just one square.
[[nodiscard]] Square parse_square(std::string_view what, std::string_view text, Board board);

}  // namespace knight
