#include "count/cut.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <iterator>
#include <numeric>
#include <optional>

#include "board/board.hpp"
#include "count/limits.hpp"
#include "count/order.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {
namespace {

std::vector<Vertex> all_squares(const CycleProblem& problem) {
  std::vector<Vertex> squares(problem.squares.size());
  std::iota(squares.begin(), squares.end(), Vertex{0});
  return squares;
}

// Effort is only for choosing a cut, and is in states that a step goes through. Its rules of thumb
// were fitted to whole boards.

/// How many states there are once so many estimated patterns have all their pairings.
double states_that_fill(double patterns) { return patterns * (1 + std::sqrt(patterns) / 20) / 35; }

/// Where a sweep stands after settling a vertex.
struct Stop {
  std::size_t frontier = 0;
  double states = 0;
  double effort = 0;  // Of all the steps so far.
  bool ends_a_line = false;
};

/// A trial of one direction, as far as the limits let it go.
struct Trial {
  Direction direction;
  std::vector<Stop> stops{};
  bool is_too_long = false;
};

Trial try_direction(const CycleProblem& problem, Direction direction, Hand hand, Pace& pace) {
  constexpr double steps_a_digit = 50;
  constexpr double ways_with_a_link = 15;
  pace.ask();
  SquareQueue queue(problem, all_squares(problem), direction);
  Frontier frontier(problem, hand);
  Trial trial{direction};
  double effort = 0;
  double work = 0;
  double ways = problem.link() ? ways_with_a_link : 1;
  while (!queue.empty()) {
    pace.spend(most_slots);
    frontier.settle(queue.take(frontier));
    const double patterns = frontier.estimate_patterns();
    const double digits = 1 + static_cast<double>(trial.stops.size()) / steps_a_digit;
    // The ways to take the edges double with each step, until they fill the patterns.
    ways = std::min(2 * ways, states_that_fill(most_estimated_patterns));
    const double states = std::min(ways, states_that_fill(patterns));
    effort += states * digits;
    work += patterns * digits;
    trial.is_too_long = work > most_estimated_work;
    if (trial.is_too_long || patterns > most_estimated_patterns ||
        frontier.slots_used() > most_slots) {
      break;
    }
    trial.stops.push_back({frontier.size(), states, effort, queue.is_between_lines()});
  }
  return trial;
}

/// Whether one of them reverses `way`, and nothing else.
bool has_mirror(const std::vector<Mirror>& mirrors, Move way) {
  return std::ranges::any_of(mirrors, [way](const Mirror& mirror) {
    return (mirror.reverses.columns == 0) == (way.columns == 0) &&
           (mirror.reverses.rows == 0) == (way.rows == 0);
  });
}

double effort_to_join(const Stop& left, const Stop& right) {
  constexpr double steps_to_gather = 3;
  // A tally has every pairing, but each costs less than a state.
  constexpr double tallied_a_step = 5;
  const double patterns = std::pow(3.0, static_cast<double>(left.frontier));
  return steps_to_gather * (left.states + right.states) +
         states_that_fill(patterns) / tallied_a_step;
}

struct Candidate {
  Direction direction;
  std::size_t left_steps;
  double effort;
};

/// Puts in `best` any cheaper cut at which the sweep `left` meets the opposite one.
void seek_cut(const CycleProblem& problem, const std::vector<Mirror>& mirrors, const Trial& left,
              const Trial& right, std::optional<Candidate>& best) {
  const bool mirrors_the_sides = has_mirror(mirrors, left.direction.across) && !problem.given_edge;
  const bool is_diagonal = left.direction.across.columns != 0 && left.direction.across.rows != 0;
  const bool mirrors_the_lines = !is_diagonal && has_mirror(mirrors, left.direction.along);
  for (std::size_t left_steps = 1; left_steps <= left.stops.size(); ++left_steps) {
    const Stop& stop = left.stops[left_steps - 1];
    const std::size_t right_steps = problem.neighbours.size() - left_steps - stop.frontier;
    if (stop.frontier > most_cut_vertices || right_steps == 0 || right_steps > right.stops.size()) {
      continue;
    }
    const Stop& right_stop = right.stops[right_steps - 1];
    double join = effort_to_join(stop, right_stop);
    if (stop.ends_a_line && mirrors_the_lines) {
      join /= 2;
    }
    double effort = stop.effort + right_stop.effort + join;
    if (stop.ends_a_line && mirrors_the_sides && left_steps == right_steps) {
      effort /= 2;
    }
    if (!best || effort < best->effort) {
      best = {left.direction, left_steps, effort};
    }
  }
}

/// Returns the first `steps` of `squares`.
std::vector<Vertex> settle_in_order(SquareQueue squares, std::size_t steps, Frontier& frontier) {
  std::vector<Vertex> order;
  while (order.size() < steps) {
    order.push_back(squares.take(frontier));
    frontier.settle(order.back());
  }
  return order;
}

Cut cut_at(const CycleProblem& problem, const Candidate& candidate) {
  Cut cut;
  std::vector<Vertex> squares = all_squares(problem);
  Frontier left(problem, Hand::left);
  cut.left = settle_in_order({problem, squares, candidate.direction}, candidate.left_steps, left);
  cut.middle = left.members();
  std::erase_if(squares, [&left](Vertex vertex) { return left.has_met(vertex); });
  Frontier right(problem, Hand::right);
  cut.right =
      settle_in_order({problem, squares, opposite(candidate.direction)}, squares.size(), right);
  return cut;
}

}  // namespace

Cut choose_cut(const CycleProblem& problem, const std::vector<Mirror>& mirrors, Pace& pace) {
  std::optional<Candidate> best;
  bool is_too_long = false;
  std::vector<Direction> directions = directions_from_the_left();
  if (problem.given_edge) {  // Then the sides are not alike.
    std::ranges::transform(directions_from_the_left(), std::back_inserter(directions), opposite);
  }
  for (const Direction direction : directions) {
    const Trial left = try_direction(problem, direction, Hand::left, pace);
    const Trial right = try_direction(problem, opposite(direction), Hand::right, pace);
    seek_cut(problem, mirrors, left, right, best);
    is_too_long = is_too_long || left.is_too_long;
  }
  if (!best) {
    refuse_to_count(is_too_long ? too_long : too_wide);
  }
  return cut_at(problem, *best);
}

}  // namespace knight::detail::counting
