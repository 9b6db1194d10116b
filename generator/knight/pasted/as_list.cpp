// A list: the squares in the order of the moves, as names or as coordinates.
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "board/notation.hpp"
#include "pasted/list.hpp"
#include "pasted/steps.hpp"

namespace knight::pasted {
namespace {

struct Entry {
  Square square;
  int line;
};

struct List {
  std::vector<Entry> entries;
  std::vector<Entry> titled;  // The squares that the titles might mean.
  int last_number = -1;       // Of the moves, if they have numbers.
};

/// The smallest board from A1 that holds the squares.
Board extent_of(std::span<const Entry> entries) {
  Board board{1, 1};
  for (const auto& [square, line] : entries) {
    board = {std::max(board.rows, square.row + 1), std::max(board.columns, square.column + 1)};
  }
  return board;
}

List names_in(const Text& text) {
  // Numbers on the lines before the first name or after the last are titles.
  const int first_line = std::ranges::find_if(text.body, is_name)->line;
  const int last_line = std::find_if(text.body.rbegin(), text.body.rend(), is_name)->line;
  List list;
  int number = -1;
  for (const Token& token : text.body) {
    if (is_name(token)) {
      list.entries.push_back({{token.column, token.value}, token.line});
      list.last_number = number;
    } else if (token.line >= first_line && token.line <= last_line) {
      if (token.value != number + 1 && (number != -1 || token.value > 2 || token.value < 0)) {
        refuse(token.line,
               fmt::format("{} is neither a square nor the next move's number", token.value));
      }
      number = token.value;
    }
  }
  for (const Token& token : text.titles) {
    if (is_name(token)) {
      list.titled.push_back({{token.column, token.value}, token.line});
    }
  }
  return list;
}

/// Takes out a move number before each pair, or before each two, and gives the pairs as they stand.
List pairs_in(TokenSpan numbers, TokenSpan titles) {
  const auto is_numbered = [numbers](std::size_t stride) {
    bool counts = numbers.size() % stride == 0 && numbers.size() > 2 * stride &&
                  (numbers[0].value == 0 || numbers[0].value == 1);
    for (std::size_t at = stride; counts && at < numbers.size(); at += stride) {
      counts = numbers[at].value == numbers[at - stride].value + 1;
    }
    return counts;
  };
  const std::size_t stride = is_numbered(3) ? 3 : 5;
  const bool numbered = is_numbered(stride);
  List list;
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    list.last_number = numbered && at % stride == 0 ? numbers[at++].value : list.last_number;
    if (at + 1 == numbers.size() || numbers[at].group != numbers[at + 1].group) {
      refuse(numbers[at].line, "the numbers are neither one grid nor pairs of coordinates");
    }
    list.entries.push_back({{numbers[at + 1].value, numbers[at].value}, numbers[at].line});
  }
  for (std::size_t at = 1; at < titles.size(); ++at) {
    list.titled.push_back({{titles[at].value, titles[at - 1].value}, titles[at].line});
  }
  return list;
}

/// Whether the first pair has a line of its own and is the board's size rather than a square.
bool begins_with_size(std::span<const Entry> entries) {
  if (entries.size() < 3 || entries[0].line == entries[1].line) {
    return false;
  }
  const Square first = entries[0].square;
  const Board rest = extent_of(entries.subspan(1));
  const auto again =
      std::ranges::count(entries.subspan(2, entries.size() - 3), first, &Entry::square);
  return first.row + 1 >= rest.rows && first.column + 1 >= rest.columns &&
         (again > 0 || !is_move(first, entries[1].square));
}

/// Decides what the pairs count from and whether the column is first, and makes squares of them.
void place_pairs(List& list, const Expected& expected, Reading& reading) {
  const auto off = [&list](Board board, int from) {
    return std::ranges::count_if(list.entries, [=](const Entry& entry) {
      return !contains(board, entry.square + Move{-from, -from});
    });
  };
  const auto fits = [off](Board board) { return off(board, 0) == 0 || off(board, 1) == 0; };
  const Board size = expected.size.value_or(Board{INT_MAX, INT_MAX});
  reading.column_first = !fits(size) && fits(transposed(size));
  const Board frame = reading.column_first ? transposed(size) : size;
  const auto square = [&reading](const Entry& entry, int from) {
    return (reading.column_first ? transposed(entry.square) : entry.square) + Move{-from, -from};
  };
  const Board reach = extent_of(list.entries);
  const bool is_open =
      off(frame, 0) == off(frame, 1) &&
      (expected.size || area({reach.rows - 1, reach.columns - 1}) > list.entries.size());
  const bool from_0 =
      is_open ? square(list.entries[0], 0) == expected.start : off(frame, 0) < off(frame, 1);
  const int from = from_0 ? 0 : 1;
  if (expected.size && is_open && square(list.entries[0], from) != expected.start) {
    reading.allows_hint = false;
    reading.caveat = "The list does not show whether it counts from 0 or from 1.";
  }
  for (auto* const entries : {&list.entries, &list.titled}) {
    for (Entry& entry : *entries) {
      entry.square = square(entry, from);
    }
  }
  reading.pairs_from = from;
  reading.how = fmt::format("{} pairs counted from {}",
                            reading.column_first ? "(column, row)" : "(row, column)", from);
}

/// In `B3-A1 A1-C2`, or where each line begins as the last ended, a square stands twice at every
/// joint, and counts once. Any other repeat is a fault, and stays.
void follow_entries(const std::vector<Entry>& entries, Reading& reading) {
  const auto repeats = [&](std::size_t at) { return entries[at].square == entries[at - 1].square; };
  const bool in_twos = entries.size() > 4 && repeats(2) && repeats(4);
  std::vector<std::size_t> joints;
  for (std::size_t at = 1; at < entries.size(); ++at) {
    if (in_twos ? at % 2 == 0 : entries[at].line != entries[at - 1].line) {
      joints.push_back(at);
    }
  }
  const bool is_jointed =
      joints.size() > 1 && 2 * std::ranges::count_if(joints, repeats) > std::ssize(joints);
  for (std::size_t at = 0; at < entries.size(); ++at) {
    if (!is_jointed || !std::ranges::binary_search(joints, at)) {
      reading.path.push_back(entries[at].square);
      reading.lines.push_back(entries[at].line);
    } else if (!repeats(at)) {
      refuse(entries[at].line, "this move does not begin where the one before it ended");
    }
  }
}

/// Refuses what would get a verdict only by a guess. `squares` are those of the path, sorted.
void refuse_guesses(const Reading& reading, const Tour& squares, bool size_given) {
  // Any numbers can be paired off. One bad step in a short list is still a fault.
  const bool mostly_jumps =
      count_jumps(reading.path) > std::max<std::size_t>(1, (reading.path.size() - 1) / 2);
  if (reading.pairs_from && mostly_jumps) {
    refuse(reading.lines[0],
           "the numbers are neither one grid nor the coordinates of a knight's moves");
  }
  const std::size_t extra = reading.path.size() - squares.size();
  if (squares.size() >= 8 && extra > 1 && 2 * extra >= squares.size()) {
    refuse(reading.lines[squares.size()], "the squares come again from about here; give one tour");
  }
  const Board filled = bounds_of(squares);
  if (!size_given && filled != reading.puzzle.board && area(filled) == squares.size() &&
      squares.size() > 1) {
    refuse(reading.lines[0], "the squares fill a board that does not begin at A1; give --size");
  }
  // A knight passes over at most one column, so NB3, step1 or r1c1 r2c3 is something else.
  constexpr int chess_side = 8;
  int reached = 0;
  for (const Square square : squares) {
    const bool is_suspect = square.column >= (mostly_jumps ? chess_side : lettered_max_side);
    if (!size_given && !reading.pairs_from && is_suspect && square.column > reached + 2) {
      const auto at = std::ranges::find(reading.path, square) - reading.path.begin();
      refuse(reading.lines[static_cast<std::size_t>(at)],
             name(square) + " may not be a square; if it is, give --size");
    }
    reached = square.column;
  }
}

/// A short line before or after a whole tour, such as a prompt's echo or a time; or 0.
int stray_line(const Reading& reading) {
  constexpr std::size_t most_stray = 4;
  const std::size_t size = reading.path.size();
  const auto is_break = [&](std::size_t at) {
    return at == 0 || at == size || reading.lines[at] != reading.lines[at - 1];
  };
  for (std::size_t first = 0; first <= most_stray; ++first) {
    for (std::size_t end = size; end + most_stray >= size && end > first + most_stray; --end) {
      if (is_break(first) && is_break(end) &&
          seems_complete(std::span(reading.path).subspan(first, end - first))) {
        return end - first == size ? 0 : reading.lines[first > 0 ? 0 : end];
      }
    }
  }
  return 0;
}

}  // namespace

Reading as_list(const Text& text, const Expected& expected) {
  if (text.interruption != 0) {
    refuse(text.interruption,
           "text stands between two parts; give one tour, with no notes inside it");
  }
  const auto names = std::ranges::count_if(text.body, is_name);
  if (names > 0 && 3 * names < std::ssize(text.body)) {
    refuse(std::ranges::find_if(text.body, is_name)->line, "a square's name stands among numbers");
  }
  Reading reading;
  reading.how = "a list of square names";
  if (!expected.size) {
    reading.caveat = "The board is the smallest that holds the list; --size PxQ gives another.";
  }
  int doubtful_line = text.doubtful_line;
  List list = names > 0 ? names_in(text) : pairs_in(text.body, text.titles);
  if (names == 0) {
    if (begins_with_size(list.entries)) {
      doubtful_line = list.entries[0].line;
      list.entries.erase(list.entries.begin());
    }
    const auto loose = std::ranges::find(text.body, 0, &Token::group);
    if (list.last_number < 0 && loose != text.body.end() &&
        std::ranges::any_of(text.body, &Token::group)) {
      doubtful_line = loose->line;
    }
    place_pairs(list, expected, reading);
  }
  // After prompts, the first square shares their line, and looks like an answer to them.
  const Entry first = list.entries[0];
  const auto is_start = [&](const Entry& entry) {
    return entry.square == expected.start && entry.line < first.line &&
           is_move(entry.square, first.square);
  };
  if (const auto start = std::ranges::find_if(list.titled, is_start);
      start != list.titled.end() &&
      std::ranges::count(list.entries, start->square, &Entry::square) == 0) {
    list.entries.insert(list.entries.begin(), *start);
  }
  follow_entries(list.entries, reading);
  const Tour& path = reading.path;
  reading.puzzle.board = expected.size.value_or(extent_of(list.entries));
  reading.first_number = path.size() > 1 && list.last_number + 1 == std::ssize(path) ? 0 : 1;

  Tour squares = path;
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  refuse_guesses(reading, squares, expected.size.has_value());
  for (const auto& [square, line] : list.titled) {
    if (is_move(square, line < first.line ? path.front() : path.back()) &&
        has(reading.puzzle, square) && !std::ranges::binary_search(squares, square)) {
      doubtful_line = line;
    }
  }
  if (const int line = doubtful_line != 0 ? doubtful_line : stray_line(reading)) {
    reading.doubt = at_line(line, "this may be a title, or a part of the tour");
  }
  return reading;
}

}  // namespace knight::pasted
