#include "notation/notation.hpp"

#include <charconv>
#include <cstddef>
#include <system_error>

std::string knight::square_name(Square square) {
  if (square.column < 0) {  // No letter names it.
    return "{" + std::to_string(square.column) + ", " + std::to_string(square.row) + "}";
  }
  return detail::column_name(square.column) + std::to_string(square.row + 1LL);
}

namespace knight::detail {
namespace {

constexpr std::string_view alphabet = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr int alphabet_size = alphabet.size();

}  // namespace

std::string column_name(int column) {
  std::string letters;
  for (int rest = column; rest >= 0; rest = rest / alphabet_size - 1) {
    letters.insert(letters.begin(), static_cast<char>('A' + rest % alphabet_size));
  }
  return letters;
}

std::string board_name(Board board) {
  return std::to_string(board.rows) + "x" + std::to_string(board.columns);
}

std::string answer_text(const std::optional<Tour>& tour) {
  if (!tour || tour->empty()) {
    return std::string(no_tour_text);
  }
  std::string text;
  for (const Square square : *tour) {
    text += square_name(square);
  }
  return text;
}

std::string case_line(Board board) {
  return std::to_string(board.rows) + " " + std::to_string(board.columns) + "\n";
}

std::string judge_input(const std::vector<Board>& boards) {
  std::string text = std::to_string(boards.size()) + "\n";
  for (const Board board : boards) {
    text += case_line(board);
  }
  return text;
}

std::optional<Square> take_square(std::string_view& text) {
  constexpr std::size_t most_letters = 6;  // Seven would overflow an int.
  const std::size_t letters = text.find_first_not_of(alphabet);
  if (letters == 0 || letters > most_letters || text[letters] == '-') {
    return std::nullopt;
  }
  int column = 0;
  for (const char letter : text.substr(0, letters)) {
    column = column * alphabet_size + (letter - 'A' + 1);
  }
  int row = 0;
  const auto parsed = std::from_chars(text.data() + letters, text.data() + text.size(), row);
  if (parsed.ec != std::errc{}) {
    return std::nullopt;
  }
  text.remove_prefix(static_cast<std::size_t>(parsed.ptr - text.data()));
  return Square{column - 1, row - 1};
}

Tour take_squares(std::string_view& text) {
  Tour squares;
  std::string_view rest = text;
  while (const std::optional<Square> square = take_square(rest)) {
    const bool has_leading_zero = !text.starts_with(square_name(*square));
    if (has_leading_zero) {
      break;
    }
    squares.push_back(*square);
    text = rest;
  }
  return squares;
}

}  // namespace knight::detail
