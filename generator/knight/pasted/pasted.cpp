#include "pasted/pasted.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/notation.hpp"

namespace knight::pasted {

Reading read(ByteSource source, std::optional<Board> size) {
  Text text = find_body(read_tokens(std::move(source)));
  const auto names = std::ranges::count(text.body, Token::name, &Token::kind);
  const auto numbers = std::ranges::count(text.body, Token::number, &Token::kind);
  if (names + numbers == 0) {
    throw Unclear(at_line(text.before.empty() ? 1 : text.before[0].line,
                          "no tour was found: give a numbered grid, square names or coordinates"));
  }
  const std::string doubt = text.doubt;
  const int first_line = text.body[0].line;
  const bool is_bare = text.is_bare;
  Reading reading;
  if (2 * names >= numbers) {
    reading = as_names(std::move(text), size);
  } else if (names > 0) {
    throw Unclear(at_line(std::ranges::find(text.body, Token::name, &Token::kind)->line,
                          "a square's name stands among numbers"));
  } else if (std::optional<Reading> grid = as_grid(text)) {
    reading = std::move(*grid);
  } else {
    reading = as_pairs(std::move(text), size);
  }
  const Board board = reading.puzzle.board;
  if (size.value_or(board) != board) {
    throw Unclear(
        at_line(first_line, fmt::format("the grid is {}, not {}", name(board), name(*size))));
  }
  if (area(board) == 1 && !is_bare && !size) {
    throw Unclear(
        at_line(first_line, "one square among other text; if that is all, give --size 1x1"));
  }
  if (area(board) > max_squares || std::max(board.rows, board.columns) > 1'000'000) {
    throw Unclear(at_line(
        first_line,
        fmt::format("the board would be {}, past the limit of {} squares and sides of 1000000",
                    name(board), max_squares)));
  }
  reading.doubt = doubt.empty() ? reading.doubt : doubt;
  return reading;
}

std::size_t count_jumps(const Tour& path) {
  std::size_t jumps = 0;
  for (std::size_t place = 1; place < path.size(); ++place) {
    jumps += is_move(path[place - 1], path[place]) ? 0U : 1U;
  }
  return jumps;
}

}  // namespace knight::pasted
