#include "count/count.hpp"

#include <cstddef>
#include <utility>

#include "board/puzzle.hpp"
#include "count/cut.hpp"
#include "count/gather.hpp"
#include "count/half.hpp"
#include "count/join.hpp"
#include "count/meetings.hpp"
#include "count/plan.hpp"
#include "count/reach.hpp"
#include "count/states.hpp"

namespace knight::detail::counting {
namespace {

std::vector<Half> sweep_to_the_cut(const Plan& plan, std::vector<Trail> live, Budget& budget,
                                   Pace& pace) {
  const std::size_t squares_a_step = plan.sweeps.size() == 1 ? 2 : 1;
  std::vector<Half> halves;
  for (std::size_t side = 0; side < plan.sweeps.size(); ++side) {
    const Sweep& sweep = plan.sweeps[side];
    Layer layer(sweep, budget);
    for (std::size_t step = 0; step < sweep.steps.size(); ++step) {
      layer.advance(sweep.steps[step], std::move(live[side][step + 1]), budget, pace);
      pace.settle(sweep.steps[step].link_edge ? 0 : squares_a_step);
    }
    halves.emplace_back(std::move(layer), budget, pace);
  }
  return halves;
}

/// For the caller's progress, it settles `squares` by and by.
Number join_at_the_cut(const Plan& plan, const std::vector<Half>& halves, const Patterns& meetings,
                       std::size_t squares, Pace& pace) {
  Gatherer left(plan.sweeps.front(), halves.front(), plan.left_slots, pace);
  Gatherer right(plan.sweeps.back(), halves.back(), plan.right_slots, pace);
  Joiner joiner(pace);
  Number cycles;
  std::uint64_t joined = 0;
  std::size_t settled = 0;
  for (const Pattern pattern : meetings) {
    joiner.join(left.gather(pattern), right.gather(right_pattern(plan, pattern)),
                meetings_alike(plan, pattern), cycles);
    ++joined;
    for (; settled < joined * squares / meetings.size(); ++settled) {
      pace.settle(1);
    }
  }
  return cycles;
}

}  // namespace

std::string count(const Puzzle& puzzle, const Control& control, std::uint64_t most_bytes) {
  const std::size_t squares = square_count(puzzle);
  if (squares == 1 || puzzle.prefix.size() == squares) {
    return "1";  // No move is left to choose.
  }
  const CycleProblem problem = as_cycles(puzzle);
  Budget budget(most_bytes);
  Pace pace(control, squares - problem.squares.size());
  Number tours = count_cycles(problem, mirrors_of(problem), budget, pace);
  tours.multiply(problem.tours_a_cycle);
  return tours.decimal();
}

Number count_cycles(const CycleProblem& problem, const std::vector<Mirror>& mirrors, Budget& budget,
                    Pace& pace) {
  if (problem.neighbours.size() <= 3) {  // Too few for a cut, or for a second cycle.
    Number one;
    one.add(1, 0);
    return one;
  }
  const Cut cut = choose_cut(problem, mirrors, pace);
  const Plan plan = make_plan(problem, cut, mirrors);
  Reach reach = reach_of(plan.sweeps, budget.limit(), pace);
  budget.require(forecast_memory(plan, reach.forecasts));
  const Patterns meetings = find_meetings(plan, reach.trails, pace);
  const std::vector<Half> halves = sweep_to_the_cut(plan, std::move(reach.trails), budget, pace);
  const std::size_t in_the_cut = problem.squares.size() - cut.left.size() - cut.right.size();
  return join_at_the_cut(plan, halves, meetings, in_the_cut, pace);
}

}  // namespace knight::detail::counting
