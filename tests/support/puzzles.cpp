#include "puzzles.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <sstream>
#include <string_view>
#include <utility>

#include "notation/notation.hpp"
#include "reasons/obstacle.hpp"

namespace knight::detail::test {
namespace {

/// A board on which squares are drawn and rubbed out. At first it is all holes.
class Drawing {
 public:
  explicit Drawing(Board board) : board_(board), drawn_(area(board)) {}

  void draw(Square square) { drawn_[index_of(board_, square)] = true; }
  void rub_out(Square square) { drawn_[index_of(board_, square)] = false; }
  [[nodiscard]] bool has(Square square) const {
    return contains(board_, square) && drawn_[index_of(board_, square)];
  }

  /// Between two opposite corners, which are part of it.
  void draw_rectangle(Square one, Square other) {
    const int last_column = std::max(one.column, other.column);
    const int last_row = std::max(one.row, other.row);
    for (int column = std::min(one.column, other.column); column <= last_column; ++column) {
      for (int row = std::min(one.row, other.row); row <= last_row; ++row) {
        draw({column, row});
      }
    }
  }

  /// Rubs out what plainly rules out a tour.
  [[nodiscard]] Puzzle finish(std::mt19937& random) {
    rub_out_dead_ends();
    balance_colours(random);
    Puzzle puzzle{board_};
    for (const Square square : squares_of({board_})) {
      if (!has(square)) {
        puzzle.holes.push_back(square);
      }
    }
    return puzzle;
  }

 private:
  [[nodiscard]] auto moves_from(Square square) const {
    return std::ranges::count_if(knight_moves, [&](Move move) { return has(square + move); });
  }

  void rub_out_dead_ends() {
    Tour suspects = squares_of({board_});
    while (!suspects.empty()) {
      const Square square = suspects.back();
      suspects.pop_back();
      if (has(square) && moves_from(square) < 2) {
        rub_out(square);
        for (const Move move : knight_moves) {
          suspects.push_back(square + move);
        }
      }
    }
  }

  void balance_colours(std::mt19937& random) {
    constexpr int well_inside = 6;  // Moves. A hole there seldom makes a new dead end.
    std::array<std::size_t, 2> counts{};
    std::array<Tour, 2> inner_squares;
    for (const Square square : squares_of({board_})) {
      if (has(square)) {
        const auto its_colour = static_cast<std::size_t>(colour(square));
        ++counts[its_colour];
        if (moves_from(square) >= well_inside) {
          inner_squares[its_colour].push_back(square);
        }
      }
    }
    const std::size_t larger = counts[0] > counts[1] ? 0 : 1;
    Tour& choices = inner_squares[larger];
    for (; counts[larger] > counts[1 - larger] && !choices.empty(); --counts[larger]) {
      const std::size_t chosen = random() % choices.size();
      std::swap(choices[chosen], choices.back());
      rub_out(choices.back());
      choices.pop_back();
    }
  }

  Board board_;
  std::vector<bool> drawn_;
};

Drawing outline(Shape shape, int side) {
  Drawing drawing({side, side});
  for (const Square square : squares_of({{side, side}})) {
    // From the centre, in half squares.
    const int across = std::abs(2 * square.column - (side - 1));
    const int down = std::abs(2 * square.row - (side - 1));
    const int distance_squared = across * across + down * down;
    const bool in_ring = 4 * distance_squared >= side * side && distance_squared <= side * side;
    if ((shape == Shape::triangle && square.column <= square.row) ||
        (shape == Shape::diamond && across + down <= side) || (shape == Shape::ring && in_ring)) {
      drawing.draw(square);
    }
  }
  return drawing;
}

/// Square rooms, joined into a tree by a random walk that backs up when it is stuck.
Drawing maze(int side, int lane, std::mt19937& random) {
  constexpr int wall = 2;  // No knight can leap it.
  const int pitch = lane + wall;
  const Move to_far_corner{lane - 1, lane - 1};
  Drawing drawing({side, side});
  Tour walk{Square{}};  // Each room by its first square.
  while (!walk.empty()) {
    const Square room = walk.back();
    Tour choices;
    for (const Move step : {Move{-pitch, 0}, Move{0, -pitch}, Move{0, pitch}, Move{pitch, 0}}) {
      const Square next = room + step;
      if (next.column >= 0 && next.row >= 0 && contains({side, side}, next + to_far_corner) &&
          !drawing.has(next)) {
        choices.push_back(next);
      }
    }
    if (choices.empty()) {
      walk.pop_back();
      continue;
    }
    const Square next = choices[random() % choices.size()];
    drawing.draw_rectangle(std::min(room, next), std::max(room, next) + to_far_corner);
    walk.push_back(next);
  }
  return drawing;
}

Drawing with_scattered_holes(Board board, std::uint32_t one_hole_in, std::mt19937& random) {
  Drawing drawing(board);
  for (const Square square : squares_of({board})) {
    if (random() % one_hole_in != 0) {
      drawing.draw(square);
    }
  }
  return drawing;
}

Drawing drawing_of(Shape shape, int side, std::mt19937& random) {
  switch (shape) {
    case Shape::maze4:
      return maze(side, 4, random);
    case Shape::maze8:
      return maze(side, 8, random);
    case Shape::holes1:
      return with_scattered_holes({side, side}, 100, random);
    case Shape::holes10:
      return with_scattered_holes({side, side}, 10, random);
    default:
      return outline(shape, side);
  }
}

}  // namespace

std::vector<AnsweredPuzzle> read_puzzles(const std::string& text) {
  std::istringstream words(text);
  const auto next_squares = [&words] {
    std::string word;
    words >> word;
    Tour squares;
    for (std::string_view rest = word; const auto square = take_square(rest);) {
      squares.push_back(*square);
    }
    return squares;
  };
  std::vector<AnsweredPuzzle> puzzles;
  for (Board board; words >> board.rows >> board.columns;) {
    Puzzle puzzle{board};
    puzzle.holes = next_squares();
    std::ranges::sort(puzzle.holes);
    puzzle.prefix = next_squares();
    for (const Square end : next_squares()) {
      puzzle.end = end;
    }
    std::string kind;
    std::string answer;
    words >> kind >> answer;
    puzzle.closed = kind == "closed";
    puzzles.push_back({puzzle, answer});
  }
  return puzzles;
}

Puzzle random_puzzle(Board board, PuzzleKind kind, std::mt19937& random) {
  Puzzle puzzle{board};
  const auto any_of = [&random](const Tour& squares) { return squares[random() % squares.size()]; };
  const auto up_to = [&random](std::size_t most) { return most == 0 ? 0 : 1 + random() % most; };
  for (std::size_t holes = up_to(kind.most_holes); holes > 0 && square_count(puzzle) > 1; --holes) {
    puzzle.holes.push_back(any_of(squares_of(puzzle)));
    std::ranges::sort(puzzle.holes);
  }
  Tour choices = squares_of(puzzle);
  for (std::size_t length = up_to(kind.most_prefix); length > 0 && !choices.empty(); --length) {
    puzzle.prefix.push_back(any_of(choices));
    choices.clear();
    for (const Move move : knight_moves) {
      if (const Square next = puzzle.prefix.back() + move;
          has(puzzle, next) && std::ranges::count(puzzle.prefix, next) == 0) {
        choices.push_back(next);
      }
    }
  }
  puzzle.closed = kind.closed;
  if (kind.end) {
    // Few squares can end a closed tour, so half of the ends are drawn from those that may.
    Tour ends = squares_of(puzzle);
    if (!puzzle.prefix.empty() && random() % 2 == 0) {
      std::erase_if(ends, [&](Square end) { return !may_join(puzzle, puzzle.prefix[0], end); });
    }
    puzzle.end = any_of(ends.empty() ? squares_of(puzzle) : ends);
  }
  return puzzle;
}

Puzzle lane_puzzle(std::mt19937& random) {
  const auto between = [&random](int least, int most) {
    return least + static_cast<int>(random() % static_cast<unsigned>(most - least + 1));
  };
  for (;;) {
    Puzzle puzzle{Board{between(16, 26), between(16, 26)}};
    const Board board = puzzle.board;
    const int gaps_in_100 = between(2, 6);
    // A wall is two squares thick, so that no knight can leap it.
    const auto add_walls = [&](int lines, int length, const auto& square_of) {
      for (int wall = 4; wall + 4 < lines; wall += between(0, 3) == 0 ? 12 : 6) {
        for (int along = 0; along < 2 * length; ++along) {
          if (between(1, 100) > gaps_in_100) {
            puzzle.holes.push_back(square_of(wall + along % 2, along / 2));
          }
        }
      }
    };
    const int directions = between(0, 4);
    if (directions <= 2) {
      add_walls(board.rows, board.columns, [](int row, int along) { return Square{along, row}; });
    }
    if (directions >= 2) {
      add_walls(board.columns, board.rows, [](int line, int along) { return Square{line, along}; });
    }
    for (int more = between(0, 4); more > 0; --more) {
      puzzle.holes.push_back(square_at(board, random() % area(board)));
    }
    put_in_order(puzzle.holes);
    if (!find_obstacle(puzzle)) {
      return puzzle;
    }
  }
}

Puzzle shaped_puzzle(Shape shape, int side, std::mt19937& random) {
  Puzzle puzzle = drawing_of(shape, side, random).finish(random);
  puzzle.closed = true;
  return puzzle;
}

Puzzle strip_puzzle(int rows, std::mt19937& random) {
  Puzzle puzzle = with_scattered_holes({rows, 7}, 200, random).finish(random);
  const Tour squares = squares_of(puzzle);
  puzzle.prefix = {squares[random() % squares.size()]};
  return puzzle;
}

Puzzle small_puzzle(std::mt19937& random) {
  constexpr std::array<Board, 10> boards{
      {{1, 1}, {2, 3}, {3, 3}, {3, 4}, {4, 3}, {4, 4}, {3, 6}, {4, 5}, {3, 7}, {5, 4}}};
  const Board board = boards[random() % boards.size()];
  const std::size_t most_holes = std::array<std::size_t, 4>{0, 1, 2, 5}[random() % 4];
  const std::size_t most_prefix = std::array<std::size_t, 4>{0, 1, 4, 25}[random() % 4];
  const bool end = random() % 3 == 0;
  return random_puzzle(board, {most_holes, most_prefix, end, random() % 4 == 0}, random);
}

}  // namespace knight::detail::test
