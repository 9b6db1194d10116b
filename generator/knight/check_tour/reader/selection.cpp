#include "check_tour/reader/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "check_tour/reader/evidence.hpp"
#include "check_tour/reader/retelling.hpp"
#include "check_tour/reader/tokens.hpp"
#include "notation/notation.hpp"

namespace knight::detail::pasted {
namespace {

bool is_grid(const Reading& reading) { return reading.form == Form::grid; }
bool shows_no_move(const Reading& reading) {
  return reading.path.size() <= 1 && reading.fault.empty();
}

/// Takes out the grids that --size rules out, and gives their number.
std::size_t drop_other_sizes(std::vector<Reading>& readings, Board size) {
  const auto is_other = [size](const Reading& reading) { return reading.puzzle.board != size; };
  const bool are_all_other = std::ranges::all_of(readings, is_other);
  for (const Reading& grid : readings) {
    const Board board = grid.puzzle.board;
    const bool is_one_side_off = (board.rows == size.rows) != (board.columns == size.columns);
    const bool may_be_damaged =
        is_other(grid) &&
        (is_one_side_off ? !is_full(grid) || !is_sound(grid) : !grid.fault.empty());
    if (!shows_no_move(grid) && (are_all_other || may_be_damaged)) {
      refuse(grid.first_line,
             fmt::format("the grid is {}, not {}", board_name(board), board_name(size)));
    }
  }
  return std::erase_if(readings, is_other);
}

/// Takes out the lists among the lines of a path, the unfinished ones within a trace, and the
/// short ones after a stage of a grid. They are squares that a search looked at.
void drop_asides(std::vector<Reading>& readings) {
  std::ranges::stable_sort(readings, {}, &Reading::first_line);
  const auto last_grid = std::find_if(readings.rbegin(), readings.rend(), is_grid);
  const int last_grid_line = last_grid == readings.rend() ? 0 : last_grid->first_line;
  int path_until = 0;
  int trace_until = 0;
  bool follows_stage = false;
  std::vector<Reading> kept;
  for (Reading& reading : readings) {
    const int line = reading.last_line;
    const bool is_short = reading.path.size() <= sure_moves;
    const bool is_within_search = (line < trace_until && (is_short || !is_full(reading))) ||
                                  (follows_stage && line < last_grid_line && is_short);
    if (is_grid(reading)) {
      follows_stage = !reading.path.empty() && !is_full(reading);
    } else if (line < path_until || is_within_search) {
      continue;
    } else if (reading.is_trace) {
      trace_until = std::max(trace_until, line);
    } else {
      path_until = line;
    }
    kept.push_back(std::move(reading));
  }
  readings = std::move(kept);
}

/// Results, by the squares on which a stage of theirs may begin.
class Goals {
 public:
  struct Goal {
    Form form;
    Board board;
    std::size_t length;
  };

  void add(const Reading& result) {
    const Goal goal{result.form, result.puzzle.board, result.path.size()};
    const Square start = result.path[0];
    by_start_[{result.form, start}] = goal;
    // Another form may swap rows and columns, or count the rows from the other edge.
    const Square flipped{start.column, goal.board.rows - 1 - start.row};
    for (const Square square : {start, flipped, transposed(start), transposed(flipped)}) {
      for (const Form form : {Form::grid, Form::names, Form::pairs, Form::numbers}) {
        if (form != result.form) {
          by_start_[{form, square}] = goal;
        }
      }
    }
    if (is_grid(result) && result.first_number == 0 && result.path.size() > 1) {
      by_second_square_[result.path[1]] = goal;
    }
  }

  /// A result that has the same start, or null.
  [[nodiscard]] const Goal* goal_of(const Reading& reading) const {
    if (const auto goal = by_start_.find({reading.form, reading.path[0]});
        goal != by_start_.end()) {
      return &goal->second;
    }
    // A start that is numbered 0 hides among the zeros of a stage.
    const auto goal = by_second_square_.find(reading.path[0]);
    return reading.zero_is_unvisited && goal != by_second_square_.end() ? &goal->second : nullptr;
  }

 private:
  std::map<std::pair<Form, Square>, Goal> by_start_;
  std::map<Square, Goal> by_second_square_;
};

/// Whether it is legal and unfinished, and a later path has the same start.
bool is_stage(const Reading& reading, const Goals& later) {
  const Goals::Goal* const goal = later.goal_of(reading);
  const Path path = reading.path;
  // In another form and as long, it is the same path told again.
  if (goal == nullptr || !reading.fault.empty() ||
      (goal->form != reading.form && goal->length <= path.size())) {
    return false;
  }
  if (is_grid(reading)) {  // Its last move may be only a try.
    return !is_full(reading) && is_legal(path.first(path.size() - 1));
  }
  // A list that is as long as a tour may only seem unfinished, because it leaves the board.
  return !is_full(reading) && path.size() + reading.puzzle.holes.size() < wide_area(goal->board) &&
         is_sound(reading);
}

void drop_stages(std::vector<Reading>& readings, Skipped& skipped) {
  Goals goals;
  std::vector<Reading> kept;
  for (std::size_t at = readings.size(); at-- > 0;) {
    Reading& reading = readings[at];
    const bool is_blank = shows_no_move(reading) && !is_full(reading);
    if ((is_blank && !kept.empty()) || (!reading.path.empty() && is_stage(reading, goals))) {
      ++skipped.stages;
      continue;
    }
    if (!reading.path.empty()) {
      goals.add(reading);
    }
    kept.push_back(std::move(reading));
  }
  std::ranges::reverse(kept);
  readings = std::move(kept);
}

/// Takes the traces out. Refuses one whose result is not there, for it may be a faulty path.
std::size_t drop_traces(std::vector<Reading>& readings) {
  Goals goals;
  bool has_result = false;
  for (const Reading& reading : readings) {
    if (!reading.is_trace && !shows_no_move(reading)) {
      goals.add(reading);
      has_result = true;
    }
  }
  for (const Reading& trace : readings) {
    if (trace.is_trace && !(trace.is_probes ? has_result : goals.goal_of(trace) != nullptr)) {
      refuse(trace.first_line,
             "this looks like the trace of a search, and no result of it is printed");
    }
  }
  return std::erase_if(readings, [](const Reading& reading) { return reading.is_trace; });
}

/// A grid that counts from 0 is not to be trusted where another of its size does not.
void refuse_two_meanings_of_0(const std::vector<Reading>& readings,
                              const std::set<std::pair<int, int>>& sizes_from_1,
                              std::optional<Square> start) {
  for (const Reading& grid : readings) {
    const Board board = grid.puzzle.board;
    if (is_grid(grid) && grid.first_number == 0 && is_full(grid) && grid.path[0] != start &&
        sizes_from_1.contains({board.rows, board.columns})) {
      refuse(grid.lines[0], "0 may be the start or not visited; give --start");
    }
  }
}

/// The sizes of the grids in which 0 is no square of the path.
std::set<std::pair<int, int>> sizes_counted_from_1(const std::vector<Reading>& readings) {
  std::set<std::pair<int, int>> sizes;
  for (const Reading& grid : readings) {
    if (is_grid(grid) && grid.first_number == 1 && grid.fault.empty() &&
        (grid.zero_is_unvisited || is_full(grid))) {
      sizes.emplace(grid.puzzle.board.rows, grid.puzzle.board.columns);
    }
  }
  return sizes;
}

/// Where the last path has hardly begun, the search may have taken its moves back.
void settle_last(std::vector<Reading>& readings) {
  if (readings.empty() || !is_grid(readings.back()) || !readings.back().fault.empty()) {
    return;
  }
  const Reading& last = readings.back();
  if (last.path.empty() && std::ranges::none_of(readings, is_full)) {
    readings.clear();
  } else if (readings.size() > 1 && last.path.size() < fewest_to_stand_out && !is_full(last)) {
    refuse(last.first_line, "this may be a picture, or a path that breaks off");
  }
}

/// An unfinished list is on the board of a full path in the same text, if it fits there.
void borrow_board(std::vector<Reading>& readings) {
  const auto full = std::ranges::find_if(readings, is_full);
  if (full == readings.end()) {
    return;
  }
  for (Reading& list : readings) {
    const Board own = list.puzzle.board;
    if (!is_grid(list) && list.form != Form::json && !is_full(list) &&
        contains(full->puzzle.board, {own.columns - 1, own.rows - 1})) {
      list.puzzle = full->puzzle;
    }
  }
}

}  // namespace

Output select_paths(std::vector<Reading> readings, const Expected& expected) {
  Output output;
  if (expected.size) {
    output.skipped.other_sizes = drop_other_sizes(readings, *expected.size);
  }
  const std::set<std::pair<int, int>> sizes_from_1 = sizes_counted_from_1(readings);
  drop_asides(readings);
  output.skipped.traces = drop_traces(readings);
  // A board with at most the start on it adds nothing to a list.
  if (!std::ranges::all_of(readings, is_grid)) {
    std::erase_if(readings, [](const Reading& one) { return is_grid(one) && shows_no_move(one); });
  }
  // A list may have its stages as grids among its lines, so it counts where it ends.
  std::ranges::stable_sort(readings, {}, &Reading::last_line);
  drop_stages(readings, output.skipped);
  drop_retellings(readings, output.skipped);
  refuse_two_meanings_of_0(readings, sizes_from_1, expected.start);
  settle_last(readings);
  borrow_board(readings);
  output.paths = std::move(readings);
  drop_repeats(output);
  return output;
}

}  // namespace knight::detail::pasted
