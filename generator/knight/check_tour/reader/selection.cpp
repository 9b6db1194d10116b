#include "check_tour/reader/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <map>
#include <set>
#include <span>
#include <utility>

#include "check_tour/reader/likeness.hpp"
#include "check_tour/reader/retelling.hpp"
#include "check_tour/reader/tokens.hpp"
#include "notation/notation.hpp"

namespace knight::detail::pasted {
namespace {

/// The board of a reading with all its holes: those that it marks, and those that are expected.
Puzzle puzzle_of(const Reading& reading, const Expected& expected) {
  Puzzle puzzle{reading.puzzle.board};
  if (expected.allows_marked_holes) {
    puzzle.holes = reading.puzzle.holes;
  }
  for (const Square hole : expected.holes) {
    if (contains(puzzle.board, hole)) {
      puzzle.holes.push_back(hole);
    }
  }
  put_in_order(puzzle.holes);
  return puzzle;
}

/// It takes no memory by the size of the board, which a few squares could make vast.
bool is_legal(const Reading& reading, const Puzzle& puzzle) {
  Tour squares = reading.path;
  put_in_order(squares);
  return reading.numbering_fault.empty() && squares.size() == reading.path.size() &&
         std::ranges::all_of(squares, [&puzzle](Square square) { return has(puzzle, square); }) &&
         std::ranges::adjacent_find(reading.path, std::not_fn(is_move)) == reading.path.end();
}

bool is_full(const Reading& reading, const Puzzle& puzzle) {
  return reading.path.size() + puzzle.holes.size() >= wide_area(puzzle.board);
}

/// Whether `next` is the grid again, with no more than its last move taken back.
bool is_carried_on(const Reading& grid, const Reading& next) {
  if (grid.form != Form::grid || next.form != Form::grid || !grid.numbering_fault.empty() ||
      grid.puzzle.board != next.puzzle.board) {
    return false;
  }
  // A lone 0 may be the one square that is left, so only the numbers from 1 are compared.
  const std::span<const Square> before = std::span(grid.path).subspan(1 - grid.first_number);
  const std::span<const Square> after = std::span(next.path).subspan(1 - next.first_number);
  return !before.empty() && before.size() < square_count(grid.puzzle) &&
         before.size() <= after.size() &&
         std::equal(before.begin(), before.end() - 1, after.begin());
}

/// Whether a grid of another size may be one of this size that has lost or gained a line.
bool may_be_damaged(const Reading& grid, Board size) {
  const int more_rows = std::abs(grid.puzzle.board.rows - size.rows);
  const int more_columns = std::abs(grid.puzzle.board.columns - size.columns);
  if (more_rows == 0 || more_columns == 0) {
    return more_rows != more_columns && !is_legal(grid, grid.puzzle);
  }
  // Labels that no longer count are read as a column.
  return more_columns == 1 && !grid.numbering_fault.empty();
}

/// Takes out the grids that --size rules out, and gives their number.
std::size_t drop_other_sizes(std::vector<Reading>& readings, Board size) {
  const auto is_other = [size](const Reading& reading) { return reading.puzzle.board != size; };
  const bool are_all_other = std::ranges::all_of(readings, is_other);
  for (const Reading& reading : readings) {
    const Board board = reading.puzzle.board;
    // A lone number is an answer such as 0 for "none".
    if (may_be_damaged(reading, size) ||
        (are_all_other && !reading.path.empty() && wide_area(board) > 1)) {
      refuse(reading.first_line,
             fmt::format("the grid is {}, not {}", board_name(board), board_name(size)));
    }
  }
  return std::erase_if(readings, is_other);
}

/// A grid that counts from 0 is not to be trusted after one in which 0 means "not visited".
void refuse_two_meanings_of_0(const std::vector<Reading>& readings, std::optional<Square> start) {
  const auto is_grid = [](const Reading& reading) { return reading.form == Form::grid; };
  const auto last = std::find_if(readings.rbegin(), readings.rend(), is_grid);
  if (last == readings.rend() || last->first_number != 0 || last->path[0] == start) {
    return;
  }
  for (const Reading& reading : readings) {
    if (reading.zero_is_unvisited && reading.puzzle.board == last->puzzle.board) {
      refuse(last->lines[0], "0 may be the start or not visited; give --start");
    }
  }
}

class Selection {
 public:
  Selection(const std::vector<Reading>& readings, const Expected& expected) : expected_(expected) {
    for (const Reading& reading : readings) {
      if (reading.path.size() > 1 && is_full(reading, puzzle_of(reading, expected))) {
        full_lengths_.insert(reading.path.size());
      }
    }
  }

  void add(Reading reading) {
    // A board with at most the start on it adds nothing to a list.
    const bool shows_no_move = reading.path.size() <= 1 && reading.numbering_fault.empty();
    if (shows_no_move && !kept_.empty() && kept_.back().reading.form != Form::grid) {
      ++output_.skipped.noise;
      return;
    }
    while (!kept_.empty()) {
      if (retells_last(reading)) {
        ++output_.skipped.retellings;
        return;
      }
      if (!kept_.back().is_stage && !is_carried_on(kept_.back().reading, reading)) {
        break;
      }
      kept_.pop_back();
      ++output_.skipped.stages;
    }
    const bool may_be_skipped = is_stage(reading);
    const Form form = reading.form;
    kept_.push_back({std::move(reading), {form}, may_be_skipped});
  }

  Output finish() {
    if (!kept_.empty() && kept_.back().reading.path.empty()) {
      // A search that has taken back every move leaves an empty grid, and has found nothing.
      if (kept_.size() > 1) {
        refuse(kept_.back().reading.first_line, "this grid is empty, and an earlier one is not");
      }
      return {};
    }
    if (kept_.size() > 1 && kept_.back().is_stage) {
      Reading& last = kept_.back().reading;
      borrow_board(last, kept_[kept_.size() - 2].reading.puzzle.board);
      if (last.form == Form::grid && last.path.size() < fewest_to_stand_out) {
        last.doubt = at_line(last.first_line, "this may be a picture, or a path that breaks off");
      }
    }
    std::map<Tour, std::size_t> place_of_path;
    for (Kept& kept : kept_) {
      Reading& reading = kept.reading;
      reading.puzzle = puzzle_of(reading, expected_);
      const auto [first, is_new] = place_of_path.emplace(reading.path, output_.paths.size());
      if (!is_new && is_same_reading(output_.paths[first->second], reading)) {
        ++output_.skipped.retellings;
      } else {
        output_.paths.push_back(std::move(reading));
      }
    }
    return std::move(output_);
  }

 private:
  struct Kept {
    Reading reading;
    std::vector<Form> forms;  // In which it has been told.
    bool is_stage;            // If anything follows it.
  };

  /// A list as long as a full one may only seem unfinished because it leaves the board.
  [[nodiscard]] bool is_stage(const Reading& reading) const {
    const Puzzle puzzle = puzzle_of(reading, expected_);
    const bool is_board_unknown = reading.form != Form::grid && !expected_.size;
    return !is_full(reading, puzzle) && is_legal(reading, puzzle) &&
           !(is_board_unknown && full_lengths_.contains(reading.path.size()));
  }

  /// Two tours in one form may be mirror images, so each form tells a path only once.
  bool retells_last(const Reading& reading) {
    Kept& last = kept_.back();
    if (reading.path.empty() || last.reading.path.empty()) {
      return false;
    }
    if (reading.form == last.reading.form && is_same_reading(last.reading, reading)) {
      last.reading = reading;
      return true;
    }
    if (std::ranges::count(last.forms, reading.form) > 0 || !merge_forms(last.reading, reading)) {
      return false;
    }
    last.forms.push_back(reading.form);
    last.is_stage = is_stage(last.reading);
    return true;
  }

  /// An unfinished list is on the board of the path before it, if it fits there.
  static void borrow_board(Reading& list, Board board) {
    const Board own = list.puzzle.board;
    if (list.form == Form::names && own.rows <= board.rows && own.columns <= board.columns) {
      list.puzzle.board = board;
      list.caveat = {};
    }
  }

  const Expected& expected_;
  std::set<std::size_t> full_lengths_;
  std::vector<Kept> kept_;
  Output output_;
};

}  // namespace

Output select_paths(std::vector<Reading> readings, const Expected& expected) {
  const std::size_t other_sizes = expected.size ? drop_other_sizes(readings, *expected.size) : 0;
  refuse_two_meanings_of_0(readings, expected.start);
  Selection selection(readings, expected);
  for (Reading& reading : readings) {
    selection.add(std::move(reading));
  }
  Output output = selection.finish();
  output.skipped.other_sizes = other_sizes;
  return output;
}

}  // namespace knight::detail::pasted
