#include "check_tour/reader/retelling.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <tuple>
#include <utility>

#include "check_tour/reader/evidence.hpp"

namespace knight::detail::reader {
namespace {

/// The angles between the steps, which are the same however the board is turned or counted.
std::vector<std::int64_t> turns_of(Path path) {
  std::vector<std::int64_t> turns;
  for (std::size_t at = 2; at < path.size(); ++at) {
    const Move in = path[at - 1] - path[at - 2];
    const Move out = path[at] - path[at - 1];
    turns.push_back(std::int64_t{in.rows} * out.rows + std::int64_t{in.columns} * out.columns);
  }
  return turns;
}

bool is_same_walk(Path a, Path b) {
  if (a.size() != b.size()) {
    return false;
  }
  const std::vector<std::int64_t> turns = turns_of(a);
  const std::vector<std::int64_t> others = turns_of(b);
  return turns == others || std::equal(turns.begin(), turns.end(), others.rbegin());
}

/// Whether `part` is the path of `whole`, forwards or backwards. A list may leave the start out,
/// and a grid that is in doubt may have a mark for either end.
bool tells_again(const Reading& part, const Reading& whole) {
  // Two tours that are written alike may be mirror images.
  if (std::tie(part.form, part.spelling) == std::tie(whole.form, whole.spelling) ||
      part.path.size() < fewest_to_stand_out || part.is_trace || whole.is_trace) {
    return false;
  }
  const Path path = whole.path;
  const bool is_unsure_grid = part.form == Form::grid && !part.doubt.empty();
  // A lone 0 in a grid may be no move, so a list without it has not left the start out.
  const bool may_lack_start =
      is_unsure_grid ||
      (part.form != Form::grid && (whole.form != Form::grid || whole.first_number == 1));
  const bool agrees = is_same_walk(part.path, path) ||
                      (may_lack_start && is_same_walk(part.path, path.subspan(1))) ||
                      (is_unsure_grid && is_same_walk(part.path, path.first(path.size() - 1)));
  return agrees && is_sound(part) && count_jumps(path) == 0;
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

/// The longer shows more. Then a grid, which shows its board, and then names, which show the sides.
bool shows_more(const Reading& a, const Reading& b) {
  return a.path.size() != b.path.size() ? a.path.size() > b.path.size() : a.form < b.form;
}

}  // namespace

void drop_retellings(std::vector<Reading>& readings, Skipped& skipped) {
  std::vector<Reading> kept;
  for (Reading& reading : readings) {
    if (kept.empty()) {
      kept.push_back(std::move(reading));
      continue;
    }
    const bool is_better = shows_more(reading, kept.back());
    Reading& whole = is_better ? reading : kept.back();
    const Reading& part = is_better ? kept.back() : reading;
    if (!tells_again(part, whole)) {
      kept.push_back(std::move(reading));
      continue;
    }
    ++skipped.retellings;
    if (whole.form == Form::grid && part.form == Form::names) {
      turn_to_names(whole, part.path);
    }
    if (is_better) {
      kept.back() = std::move(reading);
    }
  }
  readings = std::move(kept);
}

void drop_repeats(Output& output) {
  std::vector<Reading> kept;
  std::map<Tour, std::size_t> place_of_path;
  for (Reading& reading : output.paths) {
    const auto [place, is_new] = place_of_path.emplace(reading.path, kept.size());
    const Reading& first = is_new ? reading : kept[place->second];
    if (is_new || first.puzzle.board != reading.puzzle.board ||
        first.puzzle.holes != reading.puzzle.holes || first.fault != reading.fault) {
      kept.push_back(std::move(reading));
      continue;
    }
    ++output.skipped.retellings;
    if (!output.first_repeat) {
      output.first_repeat = Repeat{first.first_line, reading.first_line};
    }
  }
  output.paths = std::move(kept);
}

}  // namespace knight::detail::reader
