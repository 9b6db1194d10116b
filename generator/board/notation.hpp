// Judge notation: a square is its column's letters and then its row's number, as in B3 or AA10.
#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

#include "board/board.hpp"

namespace knight {

inline constexpr std::string_view no_tour_text = "impossible";

/// A to Z, then AA, AB and so on, for a column counted from 0.
[[nodiscard]] inline std::string column_name(int column) {
  std::string letters;
  for (int rest = column; rest >= 0; rest = rest / 26 - 1) {
    letters.insert(letters.begin(), static_cast<char>('A' + rest % 26));
  }
  return letters;
}

[[nodiscard]] inline std::string name(Square square) {
  if (square.column < 0) {  // No letter names it.
    return "{" + std::to_string(square.column) + ", " + std::to_string(square.row) + "}";
  }
  return column_name(square.column) + std::to_string(square.row + 1LL);
}

/// Rows first, as in `4x3`.
[[nodiscard]] inline std::string name(Board board) {
  return std::to_string(board.rows) + "x" + std::to_string(board.columns);
}

/// The squares of `tour` run together, or `impossible` if there are none.
[[nodiscard]] inline std::string answer_text(const std::optional<Tour>& tour) {
  if (!tour || tour->empty()) {
    return std::string(no_tour_text);
  }
  std::string text;
  for (const Square square : *tour) {
    text += name(square);
  }
  return text;
}

[[nodiscard]] inline std::string case_line(Board board) {
  return std::to_string(board.rows) + " " + std::to_string(board.columns) + "\n";
}

[[nodiscard]] inline std::string judge_input(const std::vector<Board>& boards) {
  std::string text = std::to_string(boards.size()) + "\n";
  for (const Board board : boards) {
    text += case_line(board);
  }
  return text;
}

/// Removes one square from the front of `text`; leaves `text` alone if it does not begin with one.
[[nodiscard]] inline std::optional<Square> take_square(std::string_view& text) {
  constexpr std::size_t most_letters = 6;  // Seven would overflow an int.
  const std::size_t letters = text.find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ");
  if (letters == 0 || letters > most_letters || text[letters] == '-') {
    return std::nullopt;
  }
  int column = 0;
  for (const char letter : text.substr(0, letters)) {
    column = column * 26 + (letter - 'A' + 1);
  }
  int row = 0;
  const auto parsed = std::from_chars(text.data() + letters, text.data() + text.size(), row);
  if (parsed.ec != std::errc{}) {
    return std::nullopt;
  }
  text.remove_prefix(static_cast<std::size_t>(parsed.ptr - text.data()));
  return Square{column - 1, row - 1};
}

/// Reads squares for as long as they are in judge notation, and leaves the rest in `text`.
[[nodiscard]] inline Tour take_squares(std::string_view& text) {
  Tour squares;
  for (std::string_view rest = text; const auto square = take_square(rest); text = rest) {
    if (!text.starts_with(name(*square))) {
      break;  // A leading zero.
    }
    squares.push_back(*square);
  }
  return squares;
}

}  // namespace knight
