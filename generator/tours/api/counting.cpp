// The public calls that list and count tours.
#include <cstdint>
#include <functional>
#include <knight/tours.hpp>
#include <stdexcept>

#include "api/sense.hpp"
#include "board/control.hpp"
#include "count/count.hpp"
#include "list/listing.hpp"

namespace KNIGHT_PUBLIC_NAMESPACE {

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

Count count_tours(const Puzzle& puzzle, const Control& control) {
  return count_tours(puzzle, control, limits::bytes_to_count);
}

Count count_tours(const Puzzle& puzzle, const Control& control, std::uint64_t most_bytes) try {
  const Puzzle checked = detail::sensible(puzzle, limits::squares_to_solve);
  const Outcome outcome = has_tour(checked, control);
  if (outcome != Outcome::found) {
    return {outcome, outcome == Outcome::impossible ? "0" : ""};
  }
  return {Outcome::found, detail::counting::count(checked, control, most_bytes)};
} catch (const detail::Stopped&) {
  return {Outcome::stopped};
}

}  // namespace KNIGHT_PUBLIC_NAMESPACE
