#include "tour/obstacle.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/notation.hpp"
#include "tour/existence.hpp"

namespace knight {
namespace {

using Reason = std::optional<std::string>;

/// The rules for whole boards, which further constraints cannot lift but holes can.
Reason whole_board_obstacle(const Puzzle& puzzle) {
  if (!puzzle.holes.empty()) {
    return std::nullopt;
  }
  const Reason reason =
      puzzle.closed ? why_no_closed_tour(puzzle.board) : why_no_tour(puzzle.board);
  return reason || puzzle.prefix.empty() ? reason : why_no_tour(puzzle.board, puzzle.prefix[0]);
}

Reason colour_obstacle(const Puzzle& puzzle) {
  const auto others = std::ranges::count(squares_of(puzzle), 1, colour);
  const auto like_a1 = static_cast<std::ptrdiff_t>(square_count(puzzle)) - others;
  if (std::abs(like_a1 - others) > (puzzle.closed ? 0 : 1)) {
    return fmt::format(
        "the colours do not balance: every move changes colour{}, but A1's colour has {} squares "
        "and the other {}",
        puzzle.closed ? ", the one back to the start too" : "", like_a1, others);
  }
  const auto wrong = [&](std::string_view what, Square square) -> Reason {
    if (like_a1 == others || colour(square) == (others > like_a1 ? 1 : 0)) {
      return std::nullopt;
    }
    return fmt::format(
        "the {0}, {1}, has the wrong colour: the other has one square more, so a tour must {0} on "
        "that",
        what, name(square));
  };
  if (Reason reason = puzzle.prefix.empty() ? std::nullopt : wrong("start", puzzle.prefix[0])) {
    return reason;
  }
  if (like_a1 == others && puzzle.end && !puzzle.prefix.empty() &&
      colour(*puzzle.end) == colour(puzzle.prefix[0])) {
    return fmt::format(
        "the end, {}, has the wrong colour: a tour of {} squares cannot end on the colour of its "
        "start",
        name(*puzzle.end), square_count(puzzle));
  }
  return puzzle.end ? wrong("end", *puzzle.end) : std::nullopt;
}

Reason ending_obstacle(const Puzzle& puzzle) {
  if (puzzle.closed && square_count(puzzle) < 3) {
    return "a closed tour needs more than two squares";
  }
  if (!puzzle.end || puzzle.prefix.empty()) {
    return std::nullopt;
  }
  const auto passed = std::ranges::find(puzzle.prefix, *puzzle.end) - puzzle.prefix.begin();
  if (passed < std::ssize(puzzle.prefix) &&
      static_cast<std::size_t>(passed) + 1 < square_count(puzzle)) {
    return fmt::format("the end, {}, is already visited as square {}", name(*puzzle.end),
                       passed + 1);
  }
  if (puzzle.closed && !is_move(puzzle.prefix[0], *puzzle.end)) {
    return fmt::format("the end, {}, is not a move from the start", name(*puzzle.end));
  }
  return std::nullopt;
}

Reason cut_off_obstacle(const Puzzle& puzzle) {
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
  return fmt::format("{} is cut off from {}", name(reached_fewer ? reached[0] : *lost),
                     name(reached_fewer ? *lost : reached[0]));
}

}  // namespace

Reason find_obstacle(const Puzzle& puzzle) {
  for (const auto find :
       {whole_board_obstacle, colour_obstacle, ending_obstacle, cut_off_obstacle}) {
    if (Reason reason = find(puzzle)) {
      return reason;
    }
  }
  return std::nullopt;
}

}  // namespace knight
