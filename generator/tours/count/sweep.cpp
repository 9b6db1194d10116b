#include "count/sweep.hpp"

#include <algorithm>
#include <climits>
#include <compare>
#include <cstddef>
#include <utility>

#include "board/board.hpp"
#include "count/limits.hpp"

namespace knight::detail::counting {
namespace {

/// Squares are settled line by line in the direction `across`, and within a line `along` it.
struct Direction {
  Move across;
  Move along;
};

/// Columns, rows and diagonals, from each corner.
std::vector<Direction> all_directions() {
  std::vector<Direction> directions;
  for (const int right : {1, -1}) {
    for (const int down : {1, -1}) {
      directions.push_back({{right, 0}, {0, down}});
      directions.push_back({{0, down}, {right, 0}});
      directions.push_back({{right, down}, {0, down}});
      directions.push_back({{right, down}, {right, 0}});
    }
  }
  return directions;
}

/// Gives the vertices in the order of a direction. It sorts them only as they are taken, since a
/// wide board is given up after a few.
class VertexQueue {
 public:
  VertexQueue(const CycleProblem& problem, Direction direction) {
    for (Vertex vertex = 0; vertex < problem.neighbours.size(); ++vertex) {
      if (vertex < problem.squares.size()) {
        const Square square = problem.squares[vertex];
        heap_.push_back(
            {distance(square, direction.across), distance(square, direction.along), vertex});
      } else {
        heap_.push_back({INT_MAX, 0, vertex});  // A link is next to squares all over the board.
      }
    }
    std::ranges::make_heap(heap_, std::greater{});
  }

  [[nodiscard]] bool empty() const { return heap_.empty(); }

  Vertex take() {
    std::ranges::pop_heap(heap_, std::greater{});
    const Vertex first = heap_.back().vertex;
    heap_.pop_back();
    return first;
  }

 private:
  struct Entry {
    int line;
    int place_in_line;
    Vertex vertex;

    auto operator<=>(const Entry&) const = default;
  };

  static int distance(Square square, Move way) {
    return way.columns * square.column + way.rows * square.row;
  }

  std::vector<Entry> heap_;
};

/// Follows one order, vertex by vertex.
class Frontier {
 public:
  explicit Frontier(const CycleProblem& problem)
      : problem_(problem), vertices_(problem.neighbours.size()) {
    if (problem.given_edge) {
      for (const Vertex end : *problem.given_edge) {
        vertices_[end].need = 1;
        enter(end);
      }
    }
  }

  [[nodiscard]] Slot slot_of(Vertex vertex) const { return vertices_[vertex].slot.value(); }
  [[nodiscard]] std::size_t slots_used() const { return occupants_.size(); }

  Step settle(Vertex vertex) {
    enter(vertex);
    Step step{member(vertex)};
    for (const Vertex neighbour : problem_.neighbours[vertex]) {
      if (!vertices_[neighbour].is_settled) {
        enter(neighbour);
        step.later_neighbours.push_back(member(neighbour));
        ++vertices_[neighbour].settled_neighbours;
      }
    }
    vertices_[vertex].is_settled = true;
    occupants_[slot_of(vertex)].reset();
    if (entered_ == vertices_.size()) {
      step.all_that_remain = members();
    }
    return step;
  }

  /// More than there are: it multiplies how many numbers of edges each vertex may have by now.
  [[nodiscard]] std::uint64_t estimate_patterns() const {
    std::uint64_t product = 1;
    for (const std::optional<Vertex> occupant : occupants_) {
      if (occupant) {
        const Member one = member(*occupant);
        const std::size_t edges_to_come =
            problem_.neighbours[*occupant].size() - vertices_[*occupant].settled_neighbours;
        const std::size_t least_so_far = one.need - std::min<std::size_t>(one.need, edges_to_come);
        product *= one.most_so_far - least_so_far + 1;
      }
    }
    return product;
  }

 private:
  struct VertexState {
    unsigned need = 2;
    unsigned settled_neighbours = 0;
    std::optional<Slot> slot{};
    bool is_settled = false;
  };

  /// Gives the vertex the first free slot, unless it has one.
  void enter(Vertex vertex) {
    if (vertices_[vertex].slot) {
      return;
    }
    Slot slot = 0;
    while (slot < occupants_.size() && occupants_[slot]) {
      ++slot;
    }
    if (slot == occupants_.size()) {
      occupants_.emplace_back();
    }
    occupants_[slot] = vertex;
    vertices_[vertex].slot = slot;
    ++entered_;
  }

  [[nodiscard]] Member member(Vertex vertex) const {
    const VertexState& state = vertices_[vertex];
    return {slot_of(vertex), state.need, std::min(state.need, state.settled_neighbours)};
  }

  [[nodiscard]] std::vector<Member> members() const {
    std::vector<Member> all;
    for (const std::optional<Vertex> occupant : occupants_) {
      if (occupant) {
        all.push_back(member(*occupant));
      }
    }
    return all;
  }

  const CycleProblem& problem_;
  std::vector<VertexState> vertices_;
  std::vector<std::optional<Vertex>> occupants_;  // Of each slot.
  std::size_t entered_ = 0;
};

struct Plan {
  std::vector<Vertex> order;
  /// The estimated patterns of each step times the digits of its counts, summed.
  std::uint64_t work = 0;
};

/// Nothing if the frontier gets too wide. Past the limit on work, the plan is left unfinished.
std::optional<Plan> plan_in(Direction direction, const CycleProblem& problem) {
  constexpr std::size_t steps_a_digit = 50;  // A count about doubles with each square.
  VertexQueue queue(problem, direction);
  Frontier frontier(problem);
  Plan plan;
  while (!queue.empty() && plan.work <= most_estimated_work) {
    const std::size_t digits = 1 + plan.order.size() / steps_a_digit;
    plan.order.push_back(queue.take());
    frontier.settle(plan.order.back());
    if (frontier.slots_used() > most_slots) {
      return std::nullopt;
    }
    const std::uint64_t patterns = frontier.estimate_patterns();
    if (patterns > most_estimated_patterns) {
      return std::nullopt;
    }
    plan.work += patterns * digits;
  }
  return plan;
}

Plan cheapest_plan(const CycleProblem& problem, const std::function<void()>& on_progress) {
  std::optional<Plan> cheapest;
  for (const Direction direction : all_directions()) {
    on_progress();
    std::optional<Plan> plan = plan_in(direction, problem);
    if (plan && (!cheapest || plan->work < cheapest->work)) {
      cheapest = std::move(plan);
    }
  }
  if (!cheapest) {
    refuse_to_count("the squares that are left are too wide in every direction");
  }
  if (cheapest->work > most_estimated_work) {
    refuse_to_count("the board is too long for its width");
  }
  return std::move(*cheapest);
}

}  // namespace

Sweep plan_sweep(const CycleProblem& problem, const std::function<void()>& on_progress) {
  const Plan plan = cheapest_plan(problem, on_progress);
  Frontier frontier(problem);
  Sweep sweep;
  if (problem.given_edge) {
    sweep.given_edge = {frontier.slot_of(problem.given_edge->front()),
                        frontier.slot_of(problem.given_edge->back())};
  }
  for (const Vertex vertex : plan.order) {
    sweep.steps.push_back(frontier.settle(vertex));
  }
  return sweep;
}

}  // namespace knight::detail::counting
