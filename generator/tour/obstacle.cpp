#include "tour/obstacle.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "board/path.hpp"
#include "board/puzzle.hpp"
#include "tour/existence.hpp"

namespace knight {
namespace {

/// The rules for whole boards, which further constraints cannot lift but holes can.
std::optional<Reason> whole_board_obstacle(const Puzzle& puzzle) {
  const Square start = puzzle.prefix.empty() ? Square{} : puzzle.prefix[0];
  return puzzle.holes.empty() ? rule_against(puzzle.board, start, puzzle.closed) : std::nullopt;
}

std::optional<Reason> colour_obstacle(const Puzzle& puzzle) {
  const Board board = puzzle.board;
  const std::size_t others =
      area(board) / 2 - static_cast<std::size_t>(std::ranges::count(puzzle.holes, 1, colour));
  const std::size_t like_a1 = square_count(puzzle) - others;
  if (like_a1 + others == 0) {
    return Reason{Cause::no_squares, board};
  }
  if (std::max(like_a1, others) > std::min(like_a1, others) + 1) {
    return Reason{Cause::colours, board, {}, {like_a1, others}};
  }
  if (like_a1 == others) {
    const bool alike =
        puzzle.end && !puzzle.prefix.empty() && colour(*puzzle.end) == colour(puzzle.prefix[0]);
    return alike
               ? std::optional(Reason{Cause::ends_alike, board, {*puzzle.end}, {like_a1 + others}})
               : std::nullopt;
  }
  const int fewer = others < like_a1 ? 1 : 0;
  if (puzzle.closed) {
    return Reason{Cause::closed_odd, board, {}, {like_a1, others}};
  }
  if (!puzzle.prefix.empty() && colour(puzzle.prefix[0]) == fewer) {
    return Reason{Cause::start_colour, board, {puzzle.prefix[0]}};
  }
  if (puzzle.end && colour(*puzzle.end) == fewer) {
    return Reason{Cause::end_colour, board, {*puzzle.end}};
  }
  return std::nullopt;
}

std::optional<Reason> ending_obstacle(const Puzzle& puzzle) {
  if (puzzle.closed && square_count(puzzle) < 3) {
    return Reason{Cause::too_few_to_close, puzzle.board};
  }
  if (const PathCheck check = examine_path(puzzle, puzzle.prefix);
      check.verdict == PathCheck::Verdict::faulty) {
    return check.reason;
  }
  if (puzzle.closed && puzzle.end && !puzzle.prefix.empty() &&
      !is_move(puzzle.prefix[0], *puzzle.end)) {
    return Reason{Cause::not_closed, puzzle.board, {*puzzle.end, puzzle.prefix[0]}};
  }
  return std::nullopt;
}

std::optional<Reason> cut_off_obstacle(const Puzzle& puzzle) {
  const Tour squares = squares_of(puzzle);
  std::vector<bool> seen(area(puzzle.board));
  Tour reached{puzzle.prefix.empty() ? squares[0] : puzzle.prefix.back()};
  for (const Square square : puzzle.prefix.empty() ? reached : puzzle.prefix) {
    seen[index_of(puzzle.board, square)] = true;
  }
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Move move : knight_moves) {
      if (const Square to = reached[next] + move;
          has(puzzle, to) && !seen[index_of(puzzle.board, to)]) {
        seen[index_of(puzzle.board, to)] = true;
        reached.push_back(to);
      }
    }
  }
  const auto lost =
      std::ranges::find_if(squares, [&](Square at) { return !seen[index_of(puzzle.board, at)]; });
  if (lost == squares.end()) {
    return std::nullopt;
  }
  // The smaller part is the one that is cut off.
  const bool reached_fewer = 2 * reached.size() < squares.size() && puzzle.prefix.empty();
  return Reason{Cause::cut_off, puzzle.board,
                reached_fewer ? Tour{reached[0], *lost} : Tour{*lost, reached[0]}};
}

}  // namespace

std::optional<Reason> find_obstacle(const Puzzle& puzzle) {
  for (const auto find :
       {whole_board_obstacle, colour_obstacle, ending_obstacle, cut_off_obstacle}) {
    if (std::optional<Reason> reason = find(puzzle); reason || is_whole_board(puzzle)) {
      return reason;
    }
  }
  return std::nullopt;
}

}  // namespace knight
