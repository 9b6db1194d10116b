// Boards and squares in arguments. All of these throw Error, whose message begins with `what`.
#pragma once

#include <knight/tours.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace knight::detail {

/// From `8` and `8`, or from `8x8` or `8` alone. `if_larger` ends the message for a side too long.
[[nodiscard]] Board parse_board(std::string_view rows, const std::optional<std::string>& columns,
                                int most, std::string_view if_larger = "");

/// Squares of `board`, as `parse_squares` reads them.
[[nodiscard]] Tour squares_on(Board board, std::string_view what, std::string_view text);

/// Just one square of `board`.
[[nodiscard]] Square square_on(Board board, std::string_view what, std::string_view text);

/// Whether `text` is just one square, of any board.
[[nodiscard]] bool is_one_square(std::string_view text);

/// Throws unless it is.
void require_one_square(std::string_view what, std::string_view text);

}  // namespace knight::detail
