#include "check_tour/reader/reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "check_tour/reader/evidence.hpp"
#include "check_tour/reader/find_grids.hpp"
#include "check_tour/reader/find_lists.hpp"
#include "check_tour/reader/json.hpp"
#include "check_tour/reader/leftovers.hpp"
#include "check_tour/reader/selection.hpp"
#include "notation/notation.hpp"

namespace knight::detail::reader {
namespace {

/// Each kind of reading takes what those before it have left, so the surest come first.
std::vector<Reading> find_readings(TokenSpan text, const Expected& expected) {
  std::vector<Reading> found;
  GridFinder grids(text, expected, found);
  find_json(text, expected, found);
  grids.find_walking();
  find_lists(text, Form::names, expected, found);
  find_lists(text, Form::pairs, expected, found);
  grids.find_flat();
  find_lists(text, Form::numbers, expected, found);
  grids.find_faulty();
  if (found.empty()) {
    grids.find_thin();
  }
  if (std::ranges::any_of(found, shows_move)) {
    refuse_broken_lists(text, found, expected);
  } else if (std::optional<Reading> list = read_plainly(text, expected)) {
    return {std::move(*list)};
  }
  refuse_broken_grids(text, found);
  return found;
}

/// Among words, the start alone only repeats the question. A lone (0, 0) is what a search that
/// failed has left of its path, and not the tour of one square.
bool only_shows_start(const Reading& reading, bool has_words, const Expected& expected) {
  if (shows_move(reading) || reading.form == Form::json || expected.size == Board{1, 1}) {
    return false;
  }
  return has_words || (reading.form == Form::pairs && is_full(reading));
}

void require_within_limits(const Reading& reading) {
  const Board board = reading.puzzle.board;
  if (wide_area(board) > limits::squares_to_check ||
      std::max(board.rows, board.columns) > limits::longest_side) {
    refuse(reading.first_line,
           fmt::format("the board would be {}, past the limit of {} squares and sides of {}",
                       board_name(board), limits::squares_to_check, limits::longest_side));
  }
}

}  // namespace

Output read(ByteSource source, const Expected& expected) {
  Tokens text = read_tokens(std::move(source));
  const bool has_words = std::ranges::any_of(text, is_word);
  std::vector<Reading> readings = find_readings(text, expected);
  text = Tokens();
  Output output = select_paths(std::move(readings), expected);
  if (output.paths.empty() ||
      (output.paths.size() == 1 && only_shows_start(output.paths[0], has_words, expected))) {
    throw NoPath(at_line(1, "no tour was found: give a numbered grid, or a list of squares"));
  }
  std::ranges::for_each(output.paths, require_within_limits);
  return output;
}

}  // namespace knight::detail::reader
