#include "count/count.hpp"

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "board/control.hpp"
#include "board/puzzle.hpp"
#include "count/cycles.hpp"
#include "count/number.hpp"
#include "count/patterns.hpp"
#include "count/states.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

std::string count(const Puzzle& puzzle, const Control& control) {
  const std::size_t squares = square_count(puzzle);
  if (squares == 1 || puzzle.prefix.size() == squares) {
    return "1";  // No move is left to choose.
  }
  const CycleProblem problem = as_cycles(puzzle);
  const auto while_preparing = [&control] { ask_to_go_on(control, 0); };
  const Sweep sweep = plan_sweep(problem, while_preparing);
  std::vector<Patterns> live = live_patterns(sweep, while_preparing);

  Layer layer(sweep);
  for (std::size_t step = 0; step < sweep.steps.size(); ++step) {
    const std::size_t settled = std::min(puzzle.prefix.size() + step, squares);
    const Patterns after = std::move(live[step + 1]);
    layer.advance(sweep.steps[step], after, [&] { ask_to_go_on(control, settled); });
  }
  return decimal(times(layer.cycles(), problem.tours_a_cycle));
}

}  // namespace knight::detail::counting
