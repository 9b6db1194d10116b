#include "check_tour/reader/list.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <optional>
#include <utility>

#include "check_tour/reader/likeness.hpp"
#include "notation/notation.hpp"

namespace knight::detail::pasted {
namespace {

constexpr std::string_view title_or_part = "this may be a title, or a part of the tour";

using Entries = std::vector<Entry>;

/// Decides what the pairs count from and whether the column is first, and makes squares of them.
void place_pairs(Entries& entries, const Expected& expected, Reading& reading) {
  const auto count_off = [&entries](Board board, int from) {
    return std::ranges::count_if(entries, [=](const Entry& entry) {
      return !contains(board, entry.square + Move{-from, -from});
    });
  };
  const auto fits = [count_off](Board board) {
    return count_off(board, 0) == 0 || count_off(board, 1) == 0;
  };
  const Board size = expected.size.value_or(Board{INT_MAX, INT_MAX});
  reading.column_first = !fits(size) && fits(transposed(size));
  if (reading.column_first) {
    for (Entry& entry : entries) {
      entry.square = transposed(entry.square);
    }
  }
  const auto off_from_0 = count_off(size, 0);
  const auto off_from_1 = count_off(size, 1);
  const bool fits_both = off_from_0 == off_from_1;
  const bool is_from_0 = fits_both ? entries[0].square == expected.start : off_from_0 < off_from_1;
  reading.pairs_from = is_from_0 ? 0 : 1;
  for (Entry& entry : entries) {
    entry.square = entry.square + Move{-reading.pairs_from, -reading.pairs_from};
  }
  if (expected.size && fits_both && entries[0].square != expected.start) {
    reading.allows_hint = false;
    reading.caveat = "The list does not show whether it counts from 0 or from 1.";
  }
}

/// In `B3-A1 A1-C2`, or where each line begins as the last ended, a square stands twice at every
/// joint, and counts once. Any other repeat is a fault, and stays.
void follow_entries(const Entries& entries, Reading& reading) {
  const auto repeats = [&](std::size_t at) { return entries[at].square == entries[at - 1].square; };
  const bool in_twos = entries.size() > 4 && repeats(2) && repeats(4);
  std::vector<std::size_t> joints;
  for (std::size_t at = 1; at < entries.size(); ++at) {
    if (in_twos ? at % 2 == 0 : entries[at].line != entries[at - 1].line) {
      joints.push_back(at);
    }
  }
  const bool is_two_moves = entries.size() == 4 && joints == std::vector<std::size_t>{2};
  const bool is_jointed = (joints.size() > 1 || is_two_moves) &&
                          2 * std::ranges::count_if(joints, repeats) > std::ssize(joints);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (!is_jointed || !std::ranges::binary_search(joints, at)) {
      reading.path.push_back(entries[at].square);
      reading.lines.push_back(entries[at].line);
    } else if (!repeats(at)) {
      refuse(entries[at].line, "this move does not begin where the one before it ended");
    }
  }
}

/// Refuses what would get a verdict only by a guess.
void refuse_guesses(const Reading& reading, bool size_given) {
  constexpr int chess_columns = 8;
  constexpr std::size_t smallest_ring = 8;  // No fewer squares can be gone round twice.
  const Tour& path = reading.path;
  const Board board = reading.puzzle.board;
  const int line = reading.first_line;
  if (reading.form == Form::pairs && is_mostly_jumps(path)) {  // Any numbers can be paired off.
    refuse(line, "the numbers are neither one grid nor a knight's coordinates");
  }
  if (wide_area(board) >= smallest_ring && path.size() >= wide_area(board) + wide_area(board) / 2) {
    refuse(reading.lines[area(board)],
           "the squares come again from about here; set the paths apart with a title");
  }
  if (size_given) {
    return;
  }
  if (wide_area(board) > path.size() && seems_complete(path)) {
    refuse(line, "the squares fill a board that does not begin at A1; give --size");
  }
  // A knight passes over at most one column, so NB3, step1 or r1c1 r2c3 is something else.
  const auto reach =
      is_mostly_jumps(path) ? chess_columns : lettered_max_side + 2 * std::ssize(path);
  if (reading.form == Form::names && board.columns > reach) {
    refuse(line, square_name(std::ranges::max(path)) + " may be no square; if it is, give --size");
  }
}

/// The square that `values` begin with, if it is written as those of the list and a move from
/// `end`.
std::optional<Entry> neighbour(TokenSpan values, const Listing& list, Square end) {
  const bool has_names = list.form == Form::names;
  if (values.size() < (has_names ? 1U : 2U) || is_name(values[0]) != has_names) {
    return std::nullopt;
  }
  const Square square =
      has_names ? square_named(values[0]) : Square{values[1].value, values[0].value};
  if (!is_move(square, end)) {
    return std::nullopt;
  }
  return Entry{square, values[0].line};
}

/// After prompts, the first square shares their line, and looks like an answer to them.
std::optional<Entry> neighbour_before(const Listing& list) {
  const Tokens values = values_in(list.before);
  const std::size_t size = std::min<std::size_t>(list.form == Form::names ? 1 : 2, values.size());
  return neighbour(TokenSpan(values).last(size), list, list.entries[0].square);
}

/// The entry, if its square is on the board of the list and not yet in it.
std::optional<Entry> if_lacking(std::optional<Entry> entry, const Listing& list) {
  if (!entry || std::ranges::count(list.entries, entry->square, &Entry::square) > 0) {
    return std::nullopt;
  }
  // A square or two show nothing of the board.
  const bool fits = !stands_out(list.entries) || contains(extent_of(list.entries), entry->square);
  return fits ? entry : std::nullopt;
}

std::optional<Entry> square_before(const Listing& list) {
  return if_lacking(neighbour_before(list), list);
}

std::optional<Entry> square_after(const Listing& list) {
  return if_lacking(neighbour(values_in(list.after), list, list.entries.back().square), list);
}

/// Whether the first square shares a line with the second, or each has a line to itself.
bool begins_alike(EntrySpan entries) {
  return entries[0].line == entries[1].line ||
         (stands_out(entries) && entries[1].line == entries[0].line + 1 &&
          entries[2].line == entries[1].line + 1);
}

/// Whether the squares of a line are one alone, or mostly no moves apart.
bool is_stray(std::span<const Square> line) { return line.size() == 1 || is_mostly_jumps(line); }

/// A first or last line that is apart from the path, such as an echo or a time; or 0.
int stray_line(const Reading& reading) {
  const std::span<const Square> path = reading.path;
  const std::vector<int>& lines = reading.lines;
  if (path.size() <= fewest_to_stand_out || lines[0] == lines.back()) {
    return 0;
  }
  const auto on_first = static_cast<std::size_t>(std::ranges::count(lines, lines[0]));
  const auto on_last = static_cast<std::size_t>(std::ranges::count(lines, lines.back()));
  const bool begins_with_jump = on_first == 1 && !is_move(path[0], path[1]);
  // A pair above lines of many may be the size, and a move from the start by chance.
  const bool has_many_on_second = lines[1] == lines[fewest_to_stand_out];
  const bool may_be_size = reading.form == Form::pairs && on_first == 1 && has_many_on_second;
  if (begins_with_jump || may_be_size ||
      (is_stray(path.first(on_first)) && seems_complete(path.subspan(on_first)))) {
    return lines[0];
  }
  if (is_stray(path.last(on_last)) && seems_complete(path.first(path.size() - on_last))) {
    return lines.back();
  }
  return 0;
}

/// A line that may or may not belong to the list, or 0.
int doubtful_line(const Listing& list, const Reading& reading) {
  if (const std::optional<Entry> next = square_after(list)) {
    return next->line;
  }
  // Its end was found by counting squares, and the count lacked this one.
  if (const std::optional<Entry> first = neighbour_before(list); first && list.runs_into_next) {
    return first->line;
  }
  const bool is_jointed = reading.path.size() < list.entries.size();
  const int stray = list.is_numbered || is_jointed ? 0 : stray_line(reading);
  return stray != 0 ? stray : list.note_line;
}

}  // namespace

bool is_long_enough(const Listing& list) {
  return list.entries.size() + (square_before(list) ? 1U : 0U) >= fewest_to_stand_out;
}

Reading read_list(const Listing& list, const Expected& expected) {
  Reading reading;
  reading.form = list.form;
  reading.first_number = list.first_number;
  if (!expected.size) {
    reading.caveat = "The board is the smallest that holds the list; --size PxQ gives another.";
  }
  Entries entries = list.entries;
  const std::optional<Entry> first = square_before(list);
  if (first) {
    entries.insert(entries.begin(), *first);
  }
  if (list.form == Form::pairs) {
    place_pairs(entries, expected, reading);
  }
  reading.puzzle.board = expected.size.value_or(extent_of(entries));
  const bool is_first_unsure =
      first && (expected.start ? entries[0].square != expected.start : !begins_alike(entries));
  if (is_first_unsure) {
    entries.erase(entries.begin());
  }
  reading.first_line = entries[0].line;
  reading.last_line = entries.back().line;
  follow_entries(entries, reading);
  refuse_guesses(reading, expected.size.has_value());
  const int line = is_first_unsure ? first->line : doubtful_line(list, reading);
  if (line != 0) {
    reading.doubt = at_line(line, title_or_part);
  }
  return reading;
}

}  // namespace knight::detail::pasted
