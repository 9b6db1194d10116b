// Judge notation: a square is its column's letters and then its row's number, as in B3 or AA10.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "board/board.hpp"

namespace knight {

inline constexpr std::string_view no_tour_text = "impossible";

/// A to Z, then AA, AB and so on, for a column counted from 0.
[[nodiscard]] std::string column_name(int column);

[[nodiscard]] std::string name(Square square);

/// Rows first, as in `4x3`.
[[nodiscard]] std::string name(Board board);

/// The squares of `tour` run together, or `impossible`.
[[nodiscard]] std::string answer_text(const std::optional<Tour>& tour);

/// Removes one square from the front of `text`; leaves `text` alone if it does not begin with one.
[[nodiscard]] std::optional<Square> take_square(std::string_view& text);

}  // namespace knight
