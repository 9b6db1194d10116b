// Depth-first search in square order that gives up on a path as soon as dead ends show it lost. It
// is far quicker than the exact solver near the end of a tour, and hopeless far from it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "board/puzzle.hpp"

namespace knight::detail {

/// Holds a path. The start stays the same.
class PrunedSearch {
 public:
  enum class Result { found, none, gave_up };

  /// The path begins as `tour`, which solves `puzzle`.
  PrunedSearch(const Puzzle& puzzle, const Tour& tour);

  [[nodiscard]] const Tour& path() const { return path_; }

  /// Puts the next larger square in place of the last one. If there is none, takes the last one
  /// back and returns false.
  bool try_next_square();

  /// Makes the path the first tour that begins with it. Otherwise it leaves the path as it is: if
  /// there is none, or if it has entered `most_nodes` squares and still does not know.
  [[nodiscard]] Result finish(std::size_t most_nodes);

  /// Makes the path `tour`, which begins with it.
  void follow(const Tour& tour);

 private:
  using Index = std::uint32_t;

  struct SquareState {
    /// How many of its neighbours are unvisited or the head. With only one it is a *dead end*, and
    /// can only be last.
    int ways_in = 0;
    bool is_visited = false;
    bool may_be_last = false;

    /// What losing either of its last two ways in adds to the danger. Only a square that may be
    /// last can lose one and not lose the tour.
    [[nodiscard]] int weight() const { return may_be_last ? 1 : 2; }
    [[nodiscard]] bool is_in_danger() const { return !is_visited && ways_in < 2; }
    [[nodiscard]] int danger() const { return ways_in < 2 ? (2 - ways_in) * weight() : 0; }
  };

  [[nodiscard]] Index index(Square square) const;
  [[nodiscard]] std::span<const Index> neighbours(Index square) const;
  /// Enters the first unvisited neighbour of the head whose index is at least `least`, if any.
  bool enter_from(Index least);
  void enter(Index square);
  void take_back();
  [[nodiscard]] bool is_lost() const;

  Board board_;
  std::size_t tour_length_;
  std::vector<Index> neighbours_;       // Of each square in turn, in square order.
  std::vector<Index> first_neighbour_;  // Where those of each square begin.
  std::vector<SquareState> squares_;
  Tour path_;
  std::vector<Index> indices_;  // Of the path's squares.

  // These two are sums over the unvisited squares. One dead end that may be last is a danger of 1,
  // and any more than that loses the tour.
  int danger_ = 0;
  int possible_ends_ = 0;
};

}  // namespace knight::detail
