#include "count/cycles.hpp"

#include <algorithm>
#include <cstddef>

#include "board/path.hpp"
#include "board/puzzle.hpp"

namespace knight::detail::counting {
namespace {

/// The prefix counts as holes, but for the squares from which the tour goes on.
Tour squares_to_join(const Puzzle& puzzle) {
  std::vector<bool> is_gone = visited_by(puzzle.board, puzzle.prefix);
  if (!puzzle.prefix.empty()) {
    is_gone[index_of(puzzle.board, puzzle.prefix.back())] = false;
    if (puzzle.closed && !puzzle.end) {
      is_gone[index_of(puzzle.board, puzzle.prefix.front())] = false;
    }
  }
  Tour squares = squares_of(puzzle);
  std::erase_if(squares, [&](Square square) { return is_gone[index_of(puzzle.board, square)]; });
  return squares;
}

Vertex vertex_of(const CycleProblem& problem, Square square) {
  return static_cast<Vertex>(std::ranges::lower_bound(problem.squares, square) -
                             problem.squares.begin());
}

void join_by_moves(CycleProblem& problem, Board board) {
  std::vector<std::optional<Vertex>> vertex_at(area(board));
  for (Vertex vertex = 0; vertex < problem.squares.size(); ++vertex) {
    vertex_at[index_of(board, problem.squares[vertex])] = vertex;
  }
  for (const Square square : problem.squares) {
    std::vector<Vertex>& neighbours = problem.neighbours.emplace_back();
    neighbours.reserve(knight_moves.size() + 1);
    for (const Move move : knight_moves) {
      if (const Square to = square + move; contains(board, to) && vertex_at[index_of(board, to)]) {
        neighbours.push_back(*vertex_at[index_of(board, to)]);
      }
    }
  }
}

template <typename MayBeEnd>
Vertex add_link(CycleProblem& problem, const MayBeEnd& may_be_end) {
  const auto link = static_cast<Vertex>(problem.neighbours.size());
  problem.neighbours.emplace_back();
  for (Vertex vertex = 0; vertex < problem.squares.size(); ++vertex) {
    if (may_be_end(problem.squares[vertex])) {
      problem.neighbours[vertex].push_back(link);
      problem.neighbours[link].push_back(vertex);
    }
  }
  return link;
}

/// For an open tour with no start and no end given.
void link_both_ends(CycleProblem& problem) {
  const std::size_t squares = problem.squares.size();
  const auto ones = static_cast<std::size_t>(std::ranges::count(problem.squares, 1, colour));
  // The colours alternate, so no end has the rarer one.
  add_link(problem, [&](Square end) {
    const std::size_t alike = colour(end) == 1 ? ones : squares - ones;
    return 2 * alike >= squares;
  });
  problem.tours_a_cycle = 2;
}

}  // namespace

CycleProblem as_cycles(const Puzzle& puzzle) {
  CycleProblem problem{squares_to_join(puzzle)};
  join_by_moves(problem, puzzle.board);
  const auto vertex = [&problem](Square square) { return vertex_of(problem, square); };
  const Tour& prefix = puzzle.prefix;

  if (!prefix.empty() && puzzle.end) {
    problem.given_edge = {vertex(prefix.back()), vertex(*puzzle.end)};
  } else if (puzzle.closed && prefix.size() > 1) {
    problem.given_edge = {vertex(prefix.back()), vertex(prefix.front())};
  } else if (puzzle.closed) {
    const std::size_t starts = prefix.empty() && !puzzle.end ? problem.squares.size() : 1;
    problem.tours_a_cycle = static_cast<std::uint32_t>(2 * starts);
  } else if (!prefix.empty()) {
    const Vertex link = add_link(problem, [&](Square last) {
      return last != prefix.back() && may_join(puzzle, prefix.front(), last);
    });
    problem.given_edge = {vertex(prefix.back()), link};
  } else if (puzzle.end) {
    const Vertex link =
        add_link(problem, [&](Square first) { return may_join(puzzle, first, *puzzle.end); });
    problem.given_edge = {vertex(*puzzle.end), link};
  } else {
    link_both_ends(problem);
  }
  return problem;
}

}  // namespace knight::detail::counting
