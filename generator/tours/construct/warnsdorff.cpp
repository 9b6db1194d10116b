#include "construct/warnsdorff.hpp"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <random>
#include <stdexcept>
#include <vector>

namespace knight::detail {
namespace {

constexpr std::size_t any_end = SIZE_MAX;

/// They order by the fewest onward moves, and then by lot. The square itself breaks the last ties,
/// so that the order does not depend on the library's sort.
struct Choice {
  std::size_t onward_moves;
  std::size_t lot;
  std::size_t square;

  auto operator<=>(const Choice&) const = default;
};

class Search {
 public:
  Search(Board board, const std::function<bool(const Tour&)>& accept)
      : board_(board), accept_(accept), neighbours_(neighbour_lists(board)), visited_(area(board)) {
    for (const auto& neighbours : neighbours_) {
      onward_.push_back(neighbours.size());
    }
  }

  Tour run(std::size_t start, std::size_t end) {
    // An early mistake is cheaper to restart than to back out of. The growing budget makes sure
    // that some attempt is complete.
    for (std::size_t allowance = 4 * area(board_);; allowance += 1 + allowance / 16) {
      budget_ = allowance;
      if (enter(start, end)) {
        return squares_at(board_, path_);
      }
      if (budget_ > 0) {
        throw std::logic_error("a tour that should exist does not");
      }
    }
  }

 private:
  bool enter(std::size_t square, std::size_t end) {
    --budget_;
    path_.push_back(square);
    visited_[square] = true;
    for (const std::size_t neighbour : neighbours_[square]) {
      --onward_[neighbour];
    }
    const bool is_done = path_.size() == area(board_) ? is_accepted() : go_on(square, end);
    if (is_done) {
      return true;
    }
    for (const std::size_t neighbour : neighbours_[square]) {
      ++onward_[neighbour];
    }
    visited_[square] = false;
    path_.pop_back();
    return false;
  }

  [[nodiscard]] bool is_accepted() const { return !accept_ || accept_(squares_at(board_, path_)); }

  bool go_on(std::size_t from, std::size_t end) {
    std::vector<Choice> choices;
    choices.reserve(knight_moves.size());
    for (const std::size_t next : neighbours_[from]) {
      if (!visited_[next] && (next != end || path_.size() + 1 == area(board_))) {
        choices.push_back({onward_[next], random_(), next});
      }
    }
    std::ranges::sort(choices);
    return std::ranges::any_of(choices, [&](const Choice& choice) {
      const std::optional<std::size_t> new_end = end_after(from, choice.square, end);
      return new_end && budget_ > 0 && enter(choice.square, *new_end);
    });
  }

  /// A square that is passed by with one way in left must be the end, and there is only one end.
  /// Returns nothing if the move to `next` strands a square.
  [[nodiscard]] std::optional<std::size_t> end_after(std::size_t from, std::size_t next,
                                                     std::size_t end) const {
    for (const std::size_t passed : neighbours_[from]) {
      if (visited_[passed] || passed == next || onward_[passed] > 1) {
        continue;
      }
      if (onward_[passed] == 0 || (end != any_end && end != passed)) {
        return std::nullopt;
      }
      end = passed;
    }
    return end;
  }

  Board board_;
  const std::function<bool(const Tour&)>& accept_;
  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<bool> visited_;
  std::vector<std::size_t> onward_;  // Unvisited neighbours.
  std::vector<std::size_t> path_;
  std::size_t budget_ = 0;
  std::minstd_rand random_;
};

}  // namespace

Tour warnsdorff_tour(Board board, Square start, std::optional<Square> end,
                     const std::function<bool(const Tour&)>& accept) {
  return Search(board, accept).run(index_of(board, start), end ? index_of(board, *end) : any_end);
}

}  // namespace knight::detail
