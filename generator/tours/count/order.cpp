#include "count/order.hpp"

#include <algorithm>
#include <functional>

namespace knight::detail::counting {

std::vector<Direction> directions_from_the_left() {
  std::vector<Direction> directions;
  for (const int down : {1, -1}) {
    directions.push_back({{1, 0}, {0, down}});
    directions.push_back({{0, down}, {1, 0}});
    directions.push_back({{1, down}, {0, down}});
    directions.push_back({{1, down}, {1, 0}});
  }
  return directions;
}

Direction opposite(Direction direction) {
  const auto back = [](Move way) { return Move{-way.columns, -way.rows}; };
  return {back(direction.across), back(direction.along)};
}

SquareQueue::SquareQueue(const CycleProblem& problem, const std::vector<Vertex>& squares,
                         Direction direction) {
  for (const Vertex vertex : squares) {
    const auto distance = [square = problem.squares[vertex]](Move way) {
      return way.columns * square.column + way.rows * square.row;
    };
    later_.push_back({distance(direction.across), distance(direction.along), vertex});
  }
  std::ranges::make_heap(later_, std::greater{});
}

Vertex SquareQueue::take(const Frontier& frontier) {
  if (line_.empty()) {
    begin_a_line();
  }
  const auto best = std::ranges::min_element(
      line_, {}, [&frontier](Vertex vertex) { return frontier.newcomers_with(vertex); });
  const Vertex taken = *best;
  line_.erase(best);
  return taken;
}

void SquareQueue::begin_a_line() {
  const int line = later_.front().line;
  while (!later_.empty() && later_.front().line == line) {
    line_.push_back(later_.front().vertex);
    std::ranges::pop_heap(later_, std::greater{});
    later_.pop_back();
  }
}

}  // namespace knight::detail::counting
