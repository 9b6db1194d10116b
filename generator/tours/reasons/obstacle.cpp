#include "reasons/obstacle.hpp"

#include <algorithm>
#include <cstddef>
#include <vector>

#include "board/path.hpp"
#include "board/puzzle.hpp"
#include "reasons/dead_ends.hpp"
#include "reasons/existence.hpp"

namespace knight::detail {
namespace {

/// The rules for whole boards, which further constraints cannot lift but holes can.
std::optional<Reason> whole_board_obstacle(const Puzzle& puzzle) {
  const Square start = puzzle.prefix.empty() ? Square{} : puzzle.prefix[0];
  return puzzle.holes.empty() ? rule_against(puzzle.board, start, puzzle.closed) : std::nullopt;
}

std::optional<Reason> colour_obstacle(const Puzzle& puzzle) {
  const Board board = puzzle.board;
  constexpr int colour_of_a1 = 0;
  constexpr int other_colour = 1;
  const auto other_holes = std::ranges::count(puzzle.holes, other_colour, colour);
  const std::size_t others = area(board) / 2 - static_cast<std::size_t>(other_holes);
  const std::size_t like_a1 = square_count(puzzle) - others;
  if (square_count(puzzle) == 0) {
    return Reason{Cause::no_squares, board};
  }
  if (std::max(like_a1, others) > std::min(like_a1, others) + 1) {
    return Reason{Cause::colours, board, {}, {like_a1, others}};
  }
  if (like_a1 == others) {
    if (puzzle.end && !puzzle.prefix.empty() && colour(*puzzle.end) == colour(puzzle.prefix[0])) {
      return Reason{Cause::ends_alike, board, {*puzzle.end}, {square_count(puzzle)}};
    }
    return std::nullopt;
  }
  const int fewer = others < like_a1 ? other_colour : colour_of_a1;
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
  const Board board = puzzle.board;
  const Tour squares = squares_of(puzzle);
  const Square origin = puzzle.prefix.empty() ? squares[0] : puzzle.prefix.back();
  std::vector<bool> seen = visited_by(board, puzzle.prefix);
  seen[index_of(board, origin)] = true;
  Tour reached{origin};
  for (std::size_t next = 0; next < reached.size(); ++next) {
    for (const Move move : knight_moves) {
      if (const Square to = reached[next] + move; has(puzzle, to) && !seen[index_of(board, to)]) {
        seen[index_of(board, to)] = true;
        reached.push_back(to);
      }
    }
  }
  const auto lost =
      std::ranges::find_if(squares, [&](Square at) { return !seen[index_of(board, at)]; });
  if (lost == squares.end()) {
    return std::nullopt;
  }
  // With no path yet, the smaller part is the one that is cut off.
  if (puzzle.prefix.empty() && 2 * reached.size() < squares.size()) {
    return Reason{Cause::cut_off, board, {origin, *lost}};
  }
  return Reason{Cause::cut_off, board, {*lost, origin}};
}

}  // namespace

std::optional<Reason> find_obstacle(const Puzzle& puzzle) {
  if (is_whole_board(puzzle)) {
    return whole_board_obstacle(puzzle);
  }
  for (const auto find : {whole_board_obstacle, colour_obstacle, ending_obstacle, cut_off_obstacle,
                          dead_end_obstacle}) {
    if (std::optional<Reason> reason = find(puzzle)) {
      return reason;
    }
  }
  return std::nullopt;
}

}  // namespace knight::detail
