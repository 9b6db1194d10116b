// The public calls that list and count tours.
#include <functional>
#include <knight/tours.hpp>
#include <stdexcept>

#include "api/sense.hpp"
#include "board/control.hpp"
#include "board/puzzle.hpp"
#include "count/count.hpp"
#include "list/listing.hpp"
#include "reasons/obstacle.hpp"
#include "solver/exact_dfs.hpp"

namespace knight {
inline namespace v1 {
namespace {

/// Far quicker than finding the first. Throws Stopped.
bool has_any_tour(const Puzzle& puzzle, const Control& control) {
  if (detail::find_obstacle(puzzle)) {
    return false;
  }
  if (detail::is_whole_board(puzzle) || puzzle.prefix.size() == detail::square_count(puzzle)) {
    return true;
  }
  const detail::exact::SoundPrefix sound = detail::exact::sound_prefix(puzzle, control);
  return sound.length == puzzle.prefix.size() && sound.next;
}

}  // namespace

Outcome each_tour(const Puzzle& puzzle, const std::function<bool(const Tour&)>& visit,
                  const Control& control) try {
  if (!visit) {
    throw std::invalid_argument("each_tour needs a function to give the tours to");
  }
  const Puzzle checked = detail::sensible(puzzle, limits::squares_to_solve);
  const Solution first = solve(checked, control);
  if (first.outcome == Outcome::found) {
    detail::list_tours(checked, first.tour, visit, control);
  }
  return first.outcome;
} catch (const detail::Stopped&) {
  return Outcome::stopped;
}

Count count_tours(const Puzzle& puzzle, const Control& control) try {
  const Puzzle checked = detail::sensible(puzzle, limits::squares_to_solve);
  if (!has_any_tour(checked, control)) {
    return {Outcome::impossible, "0"};
  }
  return {Outcome::found, detail::counting::count(checked, control)};
} catch (const detail::Stopped&) {
  return {Outcome::stopped};
}

}  // namespace v1
}  // namespace knight
