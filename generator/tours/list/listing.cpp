#include "list/listing.hpp"

#include <algorithm>
#include <cstddef>
#include <optional>

#include "board/control.hpp"
#include "board/puzzle.hpp"
#include "list/pruned_search.hpp"
#include "reasons/obstacle.hpp"
#include "solver/exact_dfs.hpp"

namespace knight::detail {
namespace {

std::optional<Tour> first_tour_after(const Puzzle& puzzle, const Tour& path,
                                     const Control& control) {
  const Puzzle begun = with_prefix(puzzle, path);
  if (find_obstacle(begun)) {
    return std::nullopt;
  }
  return exact::first_tour(begun, control);
}

/// Makes the search's path the first tour that begins with it, if there is one. The pruned search
/// has a budget, so this never takes much longer than the exact solver would.
bool finish_path(PrunedSearch& search, const Puzzle& puzzle, const Control& control) {
  constexpr std::size_t most_nodes = 20'000;
  const PrunedSearch::Result result = search.finish(most_nodes);
  if (result != PrunedSearch::Result::gave_up) {
    return result == PrunedSearch::Result::found;
  }
  const std::optional<Tour> tour = first_tour_after(puzzle, search.path(), control);
  if (tour) {
    search.follow(*tour);
  }
  return tour.has_value();
}

/// Makes the search's path, a tour, the next one with the same start and prefix, if there is one.
bool find_next_tour(PrunedSearch& search, const Puzzle& puzzle, const Control& control) {
  const std::size_t fixed = std::max<std::size_t>(puzzle.prefix.size(), 1);
  while (search.path().size() > fixed) {
    if (search.try_next_square()) {
      ask_to_go_on(control, search.path().size());
      if (finish_path(search, puzzle, control)) {
        return true;
      }
    }
  }
  return false;
}

/// The first tour that starts on a square after `start`.
std::optional<Tour> first_tour_beyond(const Puzzle& puzzle, Square start, const Control& control) {
  for (const Square later : squares_of(puzzle)) {
    if (later > start) {
      ask_to_go_on(control, 0);
      if (std::optional<Tour> tour = first_tour_after(puzzle, {later}, control)) {
        return tour;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

void list_tours(const Puzzle& puzzle, const Tour& first,
                const std::function<bool(const Tour&)>& visit, const Control& control) {
  std::optional<Tour> first_of_start = first;
  while (first_of_start && visit(*first_of_start)) {
    PrunedSearch search(puzzle, *first_of_start);
    while (find_next_tour(search, puzzle, control)) {
      if (!visit(search.path())) {
        return;
      }
    }
    if (!puzzle.prefix.empty()) {
      return;
    }
    first_of_start = first_tour_beyond(puzzle, first_of_start->front(), control);
  }
}

}  // namespace knight::detail
