#include "check_tour/reader/selection.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <deque>
#include <iterator>
#include <map>
#include <optional>
#include <utility>

#include "check_tour/reader/evidence.hpp"
#include "check_tour/reader/retelling.hpp"
#include "check_tour/reader/tokens.hpp"
#include "notation/notation.hpp"

namespace knight::detail::reader {
namespace {

bool is_grid(const Reading& reading) { return reading.form == Form::grid; }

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
    if (shows_move(grid) && (are_all_other || may_be_damaged)) {
      refuse(grid.first_line,
             fmt::format("the grid is {}, not {}", board_name(board), board_name(size)));
    }
  }
  return std::erase_if(readings, is_other);
}

/// Takes out the lists that a search only looked at, among its steps or the stages of its grid,
/// and the examples in a prompt.
void drop_asides(std::vector<Reading>& readings) {
  std::ranges::stable_sort(readings, {}, &Reading::first_line);
  const auto last_grid = std::find_if(readings.rbegin(), readings.rend(), is_grid);
  const auto first_full = std::ranges::find_if(readings, is_full);
  const int prompts_until = first_full == readings.end() ? 0 : first_full->first_line;
  int stages_until = 0;  // These are the lines on which each ends.
  int search_until = 0;
  int trace_until = 0;  // Not of probes, which need not lead to a result.
  std::vector<Reading> kept;
  for (Reading& reading : readings) {
    const Path path = reading.path;
    const int line = reading.last_line;
    const bool is_short = path.size() <= sure_moves;
    const bool may_be_chance = is_short && (path.size() <= fewest_to_stand_out || !is_legal(path));
    const bool is_in_search =
        is_short ? line < search_until : line < trace_until && !is_full(reading);
    const bool is_example = path.size() <= fewest_to_stand_out && line < prompts_until;
    if (is_grid(reading)) {
      stages_until = path.empty() || is_full(reading) ? 0 : last_grid->first_line;
    } else if (is_in_search || is_example || (may_be_chance && line < stages_until)) {
      continue;
    } else if (reading.is_trace) {
      search_until = std::max(search_until, line);
      trace_until = reading.is_probes ? trace_until : line;
    }
    kept.push_back(std::move(reading));
  }
  readings = std::move(kept);
}

constexpr std::size_t ways_to_turn = 4;

/// Another form may swap rows and columns, or count the rows from the other edge.
std::array<Square, ways_to_turn> all_turned(Square square, Board board) {
  const Square flipped{square.column, board.rows - 1 - square.row};
  return {square, flipped, transposed(square), transposed(flipped)};
}

/// Whether `goal`, turned in some way, begins with `path`, which is shorter.
bool is_turned_prefix(Path path, const Reading& goal) {
  for (std::size_t way = 0; way < ways_to_turn; ++way) {
    const auto turned = [&](Square square) { return all_turned(square, goal.puzzle.board)[way]; };
    if (std::ranges::equal(Path(goal.path).first(path.size()), path, {}, turned)) {
      return true;
    }
  }
  return false;
}

/// Results, by the squares on which a stage of theirs may begin.
class Goals {
 public:
  /// `result` must outlive this.
  void add(const Reading& result) {
    const Square start = result.path[0];
    for (const Form form : {Form::grid, Form::names, Form::pairs, Form::numbers}) {
      for (const Square square : all_turned(start, result.puzzle.board)) {
        by_start_[{form, form == result.form ? start : square}] = &result;
      }
    }
    if (is_grid(result) && result.first_number == 0 && result.path.size() > 1) {
      by_second_square_[result.path[1]] = &result;
    }
  }

  /// A result that has the same start, or null. A start that is numbered 0 may hide among zeros.
  [[nodiscard]] const Reading* goal_of(const Reading& reading) {
    const Reading* const goal = by_start_[{reading.form, reading.path[0]}];
    return goal == nullptr && reading.zero_is_unvisited ? by_second_square_[reading.path[0]] : goal;
  }

 private:
  std::map<std::pair<Form, Square>, const Reading*> by_start_;
  std::map<Square, const Reading*> by_second_square_;
};

/// Whether `goal`, which was found by its start, may be the same search further on.
bool may_lead_to(const Reading& reading, const Reading& goal) {
  if (goal.form == reading.form) {
    return !is_grid(goal) || goal.puzzle.board == reading.puzzle.board;
  }
  // In another form and as long, it is the same path told again.
  return goal.path.size() > reading.path.size() &&
         (goal.path[0] == reading.path[0] || is_turned_prefix(reading.path, goal));
}

/// Whether it is legal and unfinished, and a later path has the same start.
bool is_stage(const Reading& reading, Goals& later) {
  const Reading* const goal = later.goal_of(reading);
  const Path path = reading.path;
  if (goal == nullptr || !reading.fault.empty() || !may_lead_to(reading, *goal)) {
    return false;
  }
  if (is_grid(reading)) {  // Its last move may be only a try.
    return !is_full(reading) && is_legal(path.first(path.size() - 1));
  }
  // A list that is as long as a tour may only seem unfinished, because it leaves the board.
  return !is_full(reading) &&
         path.size() + reading.puzzle.holes.size() < wide_area(goal->puzzle.board) &&
         is_sound(reading);
}

/// Whether it shows no path. A grid with one square does, unless the one beside it has only the
/// next square: those are pictures of where the knight stands.
bool is_blank(const std::vector<Reading>& readings, std::size_t at) {
  const Reading& reading = readings[at];
  if (shows_move(reading) || is_full(reading)) {
    return false;
  }
  const auto is_next_picture = [&](std::size_t other) {  // Before the first, it wraps round.
    return other < readings.size() && readings[other].path.size() == 1 &&
           is_move(readings[other].path[0], reading.path[0]);
  };
  return !is_grid(reading) || reading.path.empty() || is_next_picture(at - 1) ||
         is_next_picture(at + 1);
}

void drop_stages(std::vector<Reading>& readings, Skipped& skipped) {
  Goals later;
  std::deque<Reading> kept;
  for (std::size_t at = readings.size(); at-- > 0;) {
    Reading& reading = readings[at];
    if (!kept.empty() && (is_blank(readings, at) || is_stage(reading, later))) {
      ++skipped.stages;
      continue;
    }
    kept.push_front(std::move(reading));
    if (!kept.front().path.empty()) {
      later.add(kept.front());
    }
  }
  readings.assign(std::move_iterator(kept.begin()), std::move_iterator(kept.end()));
}

/// Takes the traces out. Refuses one whose result is not there, for it may be a faulty path.
std::size_t drop_traces(std::vector<Reading>& readings) {
  Goals goals;
  bool has_result = false;
  for (const Reading& reading : readings) {
    if (!reading.is_trace && shows_move(reading)) {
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

/// Whether it is a grid in which 0 is no square of the path.
bool counts_from_1(const Reading& grid) {
  return is_grid(grid) && grid.first_number == 1 && grid.fault.empty() &&
         (grid.zero_is_unvisited || is_full(grid));
}

/// For a text with a grid that counts from 1: a lone 0 in another may be a square that is left.
void refuse_counting_from_0(const std::vector<Reading>& readings, std::optional<Square> start) {
  for (const Reading& grid : readings) {
    if (is_grid(grid) && grid.first_number == 0 && is_full(grid) && grid.path[0] != start) {
      refuse(grid.lines[0], "0 may be the start or not visited; give --start");
    }
  }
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

}  // namespace

Output select_paths(std::vector<Reading> readings, const Expected& expected) {
  Output output;
  if (expected.size) {
    output.skipped.other_sizes = drop_other_sizes(readings, *expected.size);
  }
  const bool has_grid_from_1 = std::ranges::any_of(readings, counts_from_1);
  drop_asides(readings);
  output.skipped.traces = drop_traces(readings);
  // A board with at most the start on it adds nothing to a list.
  if (!std::ranges::all_of(readings, is_grid)) {
    std::erase_if(readings, [](const Reading& one) { return is_grid(one) && !shows_move(one); });
  }
  // A list may have its stages as grids among its lines, so it counts where it ends.
  std::ranges::stable_sort(readings, {}, &Reading::last_line);
  drop_stages(readings, output.skipped);
  drop_retellings(readings, output.skipped);
  if (has_grid_from_1) {
    refuse_counting_from_0(readings, expected.start);
  }
  settle_last(readings);
  output.paths = std::move(readings);
  drop_repeats(output);
  return output;
}

}  // namespace knight::detail::reader
