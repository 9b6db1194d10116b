#include "search/plain_dfs.hpp"

namespace knight::plain_dfs {
namespace {

class Search {
 public:
  explicit Search(Board board)
      : neighbours_(neighbour_lists(board)), visited_(board.area()), path_(board.area()) {}

  /// Visits the tours through `square` in order, until `stop_here` returns true for one.
  template <typename Stop>
  bool enter(std::size_t square, std::size_t depth, const Stop& stop_here) {
    path_[depth] = square;
    if (depth + 1 == path_.size()) {
      return stop_here();
    }
    visited_[square] = 1;
    bool stopped = false;
    for (const std::size_t next : neighbours_[square]) {
      if (visited_[next] == 0 && enter(next, depth + 1, stop_here)) {
        stopped = true;
        break;
      }
    }
    visited_[square] = 0;
    return stopped;
  }

  [[nodiscard]] const std::vector<std::size_t>& path() const { return path_; }

 private:
  std::vector<std::vector<std::size_t>> neighbours_;
  std::vector<int> visited_;
  std::vector<std::size_t> path_;
};

std::optional<Tour> first_among_starts(Board board, std::size_t begin, std::size_t end) {
  Search search(board);
  for (std::size_t start = begin; start < end; ++start) {
    if (search.enter(start, 0, [] { return true; })) {
      return squares_at(board, search.path());
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Tour> first_tour(Board board) { return first_among_starts(board, 0, board.area()); }

std::optional<Tour> first_tour(Board board, Square start) {
  return first_among_starts(board, board.index(start), board.index(start) + 1);
}

std::uint64_t count_tours(Board board) {
  Search search(board);
  std::uint64_t count = 0;
  for (std::size_t start = 0; start < board.area(); ++start) {
    search.enter(start, 0, [&count] {
      ++count;
      return false;
    });
  }
  return count;
}

}  // namespace knight::plain_dfs
