// The public calls that find and judge tours. Each first checks that its puzzle makes sense.
#include <cstddef>
#include <cstdint>
#include <functional>
#include <knight/tours.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <utility>
#include <vector>

#include "api/sense.hpp"
#include "board/control.hpp"
#include "board/path.hpp"
#include "board/puzzle.hpp"
#include "construct/any_tour.hpp"
#include "reasons/obstacle.hpp"
#include "solver/exact_dfs.hpp"

namespace KNIGHT_PUBLIC_NAMESPACE {
namespace {

/// For a puzzle that is known to have no tour.
Reason why_none(const Puzzle& puzzle) {
  return detail::find_obstacle(puzzle).value_or(Reason{Cause::searched, puzzle.board});
}

}  // namespace

std::vector<Square> legal_moves(const Puzzle& puzzle) {
  return detail::next_squares(detail::sensible(puzzle, limits::squares_to_check));
}

PathCheck check_path(const Puzzle& puzzle, const Tour& path) {
  return detail::examine_path(detail::sensible(puzzle, limits::squares_to_check), path);
}

Solution solve(const Puzzle& puzzle, const Control& control) try {
  const Puzzle checked = detail::sensible(puzzle, limits::squares_to_solve);
  if (std::optional<Reason> obstacle = detail::find_obstacle(checked)) {
    return {Outcome::impossible, {}, std::move(*obstacle)};
  }
  if (std::optional<Tour> tour = detail::exact::first_tour(checked, control)) {
    return {Outcome::found, std::move(*tour)};
  }
  return {Outcome::impossible, {}, {Cause::searched, checked.board}};
} catch (const detail::Stopped&) {
  return {Outcome::stopped};
}

bool has_tour(const Puzzle& puzzle) { return has_tour(puzzle, {}) == Outcome::found; }

Outcome has_tour(const Puzzle& puzzle, const Control& control) try {
  const bool rules_settle_it = detail::is_whole_board(puzzle);
  const Puzzle checked =
      detail::sensible(puzzle, rules_settle_it ? UINT64_MAX : limits::squares_to_solve);
  if (detail::find_obstacle(checked)) {
    return Outcome::impossible;
  }
  if (rules_settle_it || detail::exact::has_tour(checked, control)) {
    return Outcome::found;
  }
  return Outcome::impossible;
} catch (const detail::Stopped&) {
  return Outcome::stopped;
}

Hint hint(const Puzzle& puzzle, const Control& control) try {
  Puzzle checked = detail::sensible(puzzle, limits::squares_to_solve);
  if (std::optional<Reason> obstacle = detail::find_obstacle(detail::with_prefix(checked, {}))) {
    return {.outcome = Outcome::impossible, .reason = std::move(*obstacle)};
  }
  const detail::exact::SoundPrefix sound = detail::exact::sound_prefix(checked, control);
  if (sound.length == 0 && !sound.next) {
    return {.outcome = Outcome::impossible, .reason = {Cause::searched, checked.board}};
  }
  if (sound.length == checked.prefix.size()) {
    return {.outcome = Outcome::found, .next = sound.next};
  }
  checked.prefix.resize(sound.length + 1);  // Up to the square that lost the tour.
  return {.outcome = Outcome::impossible,
          .lost_at = sound.length,
          .next = sound.next,
          .reason = why_none(checked)};
} catch (const detail::Stopped&) {
  return {Outcome::stopped};
}

Solution any_tour(const Puzzle& puzzle, const std::function<void(Square)>& visit,
                  const Control& control) {
  if (!visit) {
    throw std::invalid_argument("any_tour needs a function to give the squares to");
  }
  std::size_t given = 0;
  const auto give_each = [&](Square origin, std::span<const Square> offsets) {
    for (const Square offset : offsets) {
      detail::ask_to_go_on(control, given);
      visit({origin.column + offset.column, origin.row + offset.row});
      ++given;
    }
  };
  return any_tour_in_runs(puzzle, give_each);  // It catches what `ask_to_go_on` throws.
}

Solution any_tour_in_runs(const Puzzle& puzzle, const detail::VisitRun& visit,
                          const Control& control) try {
  if (!visit) {
    throw std::invalid_argument("any_tour_in_runs needs a function to give the squares to");
  }
  if (!detail::is_whole_board(puzzle)) {
    throw std::invalid_argument("any_tour takes no holes, no end and no prefix beyond a start");
  }
  const Puzzle checked = detail::sensible(puzzle, UINT64_MAX);
  if (std::optional<Reason> obstacle = detail::find_obstacle(checked)) {
    return {Outcome::impossible, {}, std::move(*obstacle)};
  }
  std::size_t given = 0;
  const auto give_run = [&](Square origin, std::span<const Square> offsets) {
    detail::ask_to_go_on(control, given);
    visit(origin, offsets);
    given += offsets.size();
  };
  const Square start = checked.prefix.empty() ? Square{} : checked.prefix[0];
  detail::walk_any_tour(checked.board, start, checked.closed, give_run);
  return {Outcome::found};
} catch (const detail::Stopped&) {
  return {Outcome::stopped};
}

}  // namespace KNIGHT_PUBLIC_NAMESPACE
