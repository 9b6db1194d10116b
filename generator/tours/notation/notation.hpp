// Judge notation: a square is its column's letters and then its row's number, as in B3 or AA10.
// The public `square_name` writes one.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "board/board.hpp"

namespace knight::detail {

inline constexpr std::string_view no_tour_text = "impossible";

/// A to Z, then AA, AB and so on, for a column counted from 0.
[[nodiscard]] std::string column_name(int column);

/// Rows first, as in `4x3`.
[[nodiscard]] std::string board_name(Board board);

/// The squares of `tour` run together, or `impossible` if there are none.
[[nodiscard]] std::string answer_text(const std::optional<Tour>& tour);

[[nodiscard]] std::string case_line(Board board);
[[nodiscard]] std::string judge_input(const std::vector<Board>& boards);

/// Removes one square from the front of `text`; leaves `text` alone if it does not begin with one.
[[nodiscard]] std::optional<Square> take_square(std::string_view& text);

/// Reads squares for as long as they are in judge notation, and leaves the rest in `text`.
[[nodiscard]] Tour take_squares(std::string_view& text);

}  // namespace knight::detail
