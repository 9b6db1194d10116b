#include "check_tour/reader/retelling.hpp"

#include <algorithm>
#include <span>
#include <utility>

#include "check_tour/reader/likeness.hpp"

namespace knight::detail::pasted {
namespace {

using Path = std::span<const Square>;

/// Whether the steps are the same, if need be with the rows of `a` counted from its other edge, or
/// with rows and columns swapped. No convention counts the columns from the right.
bool same_steps(Path a, Path b) {
  for (const bool transposes : {false, true}) {
    for (const int row_direction : {1, -1}) {
      const auto is_image = [&](Square in_a, Square in_b) {
        const Move move = transposes ? transposed(in_b) - transposed(b[0]) : in_b - b[0];
        return in_a - a[0] == Move{move.columns, row_direction * move.rows};
      };
      if (std::ranges::equal(a, b, is_image)) {
        return true;
      }
    }
  }
  return false;
}

/// A list with the right steps is still faulty if it is shifted off the board.
bool fits(Path list, Board board) {
  const auto lies_on = [list](Board on) {
    return std::ranges::all_of(list, [on](Square square) { return contains(on, square); });
  };
  return lies_on(board) || lies_on(transposed(board));
}

/// A closed tour may be written with its start again at the end.
Path without_return(Path path) {
  const bool returns =
      path.size() > 3 && path.back() == path[0] && is_move(path[path.size() - 2], path[0]);
  return returns ? path.first(path.size() - 1) : path;
}

/// A grid with no labels does not show which way up it is, but the names of its squares do.
void turn_to_names(Reading& grid, Path names) {
  const int last_row = grid.puzzle.board.rows - 1;
  const auto flipped = [last_row](Square at) { return Square{at.column, last_row - at.row}; };
  if (grid.has_row_labels ||
      !std::ranges::equal(Path(grid.path).last(names.size()), names, {}, flipped)) {
    return;
  }
  std::ranges::transform(grid.path, grid.path.begin(), flipped);
  std::ranges::transform(grid.puzzle.holes, grid.puzzle.holes.begin(), flipped);
  put_in_order(grid.puzzle.holes);
  grid.row_1_last = true;
}

bool agrees_with_grid(const Reading& grid, Path listed) {
  // A list may leave the start out, unless that is a 0, which may be no move.
  return same_steps(grid.path, listed) ||
         (grid.first_number == 1 && same_steps(Path(grid.path).subspan(1), listed));
}

}  // namespace

bool is_same_reading(const Reading& a, const Reading& b) {
  return a.puzzle.board == b.puzzle.board && a.puzzle.holes == b.puzzle.holes &&
         a.numbering_fault == b.numbering_fault &&
         std::ranges::equal(without_return(a.path), without_return(b.path));
}

bool merge_forms(Reading& kept, const Reading& other) {
  // A grid shows its board, and names show which side is which.
  const Reading& richer = kept.form < other.form ? kept : other;
  const Reading& list = kept.form < other.form ? other : kept;
  const Path listed = without_return(list.path);
  const bool shows_board = richer.form == Form::grid || seems_complete(without_return(richer.path));
  if (shows_board && !fits(listed, richer.puzzle.board)) {
    return false;
  }
  if (richer.form != Form::grid) {
    if (!same_steps(without_return(richer.path), listed)) {
      return false;
    }
    kept = Reading(richer);
    return true;
  }
  if (!richer.numbering_fault.empty()) {
    return false;
  }
  if (agrees_with_grid(richer, listed)) {
    Reading grid = richer;
    if (list.form == Form::names) {
      turn_to_names(grid, listed);
    }
    kept = std::move(grid);
    return true;
  }
  // The grid may have a knight in place of its first or last number.
  if (!richer.doubt.empty() && (same_steps(richer.path, listed.subspan(1)) ||
                                same_steps(richer.path, listed.first(listed.size() - 1)))) {
    kept = Reading(list);
    return true;
  }
  return false;
}

}  // namespace knight::detail::pasted
