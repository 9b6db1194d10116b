#include "list/pruned_search.hpp"

#include <algorithm>

namespace knight::detail {

PrunedSearch::PrunedSearch(const Puzzle& puzzle, const Tour& tour)
    : board_(puzzle.board), tour_length_(tour.size()), squares_(area(board_)) {
  for (std::size_t at = 0; at < squares_.size(); ++at) {
    first_neighbour_.push_back(static_cast<Index>(neighbours_.size()));
    const Square square = square_at(board_, at);
    if (!has(puzzle, square)) {
      continue;
    }
    for (const Move move : knight_moves) {
      if (has(puzzle, square + move)) {
        neighbours_.push_back(index(square + move));
        ++squares_[at].ways_in;
      }
    }
    squares_[at].may_be_last = may_join(puzzle, tour.front(), square);
    danger_ += squares_[at].danger();
    possible_ends_ += squares_[at].may_be_last ? 1 : 0;
  }
  first_neighbour_.push_back(static_cast<Index>(neighbours_.size()));
  follow(tour);
}

bool PrunedSearch::try_next_square() {
  const Index last = indices_.back();
  take_back();
  return enter_from(last + 1);
}

PrunedSearch::Result PrunedSearch::finish(std::size_t most_nodes) {
  const std::size_t given = path_.size();
  for (std::size_t nodes = 0; nodes < most_nodes; ++nodes) {
    if (path_.size() == tour_length_ && squares_[indices_.back()].may_be_last) {
      return Result::found;
    }
    bool has_moved = !is_lost() && enter_from(0);
    while (!has_moved) {
      if (path_.size() == given) {
        return Result::none;
      }
      has_moved = try_next_square();
    }
  }
  while (path_.size() > given) {
    take_back();
  }
  return Result::gave_up;
}

void PrunedSearch::follow(const Tour& tour) {
  while (path_.size() < tour.size()) {
    enter(index(tour[path_.size()]));
  }
}

PrunedSearch::Index PrunedSearch::index(Square square) const {
  return static_cast<Index>(index_of(board_, square));
}

std::span<const PrunedSearch::Index> PrunedSearch::neighbours(Index square) const {
  return {neighbours_.data() + first_neighbour_[square],
          neighbours_.data() + first_neighbour_[square + 1]};
}

bool PrunedSearch::enter_from(Index least) {
  const std::span<const Index> choices = neighbours(indices_.back());
  const auto next = std::ranges::find_if(
      choices, [&](Index square) { return square >= least && !squares_[square].is_visited; });
  if (next == choices.end()) {
    return false;
  }
  enter(*next);
  return true;
}

void PrunedSearch::enter(Index square) {
  SquareState& entered = squares_[square];
  entered.is_visited = true;
  danger_ -= entered.danger();
  possible_ends_ -= entered.may_be_last ? 1 : 0;
  if (!indices_.empty()) {
    for (const Index neighbour : neighbours(indices_.back())) {  // It is the head no longer.
      SquareState& passed = squares_[neighbour];
      --passed.ways_in;
      danger_ += passed.is_in_danger() ? passed.weight() : 0;
    }
  }
  indices_.push_back(square);
  path_.push_back(square_at(board_, square));
}

void PrunedSearch::take_back() {
  SquareState& left = squares_[indices_.back()];
  indices_.pop_back();
  path_.pop_back();
  for (const Index neighbour : neighbours(indices_.back())) {
    SquareState& passed = squares_[neighbour];
    danger_ -= passed.is_in_danger() ? passed.weight() : 0;
    ++passed.ways_in;
  }
  left.is_visited = false;
  danger_ += left.danger();
  possible_ends_ += left.may_be_last ? 1 : 0;
}

bool PrunedSearch::is_lost() const { return danger_ > 1 || possible_ends_ == 0; }

}  // namespace knight::detail
