// A list: the squares in the order of the moves, as names or as coordinates.
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "board/notation.hpp"
#include "pasted/pasted.hpp"

namespace knight::pasted {
namespace {

struct Entry {
  Square square;
  int line;
  int number;  // The last move number before it, or -1.
  bool bracketed = false;
};

using Entries = std::vector<Entry>;

/// The smallest board from A1 that holds the squares.
Board extent_of(std::span<const Entry> entries) {
  Board board{1, 1};
  for (const Entry& entry : entries) {
    board = {std::max(board.rows, entry.square.row + 1),
             std::max(board.columns, entry.square.column + 1)};
  }
  return board;
}

/// In `B3-A1 A1-C2`, or where each line begins as the last ended, a square stands twice at every
/// joint. Any other repeat is a fault, and stays.
void merge_joints(Entries& entries) {
  const auto merge = [&entries](const auto& is_joint) {
    Entries merged{entries[0]};
    std::size_t joints = 0;
    int broken_line = 0;
    for (std::size_t at = 1; at < entries.size(); ++at) {
      joints += is_joint(at) ? 1U : 0U;
      if (!is_joint(at) || entries[at].square != entries[at - 1].square) {
        merged.push_back(entries[at]);
        broken_line = is_joint(at) && broken_line == 0 ? entries[at].line : broken_line;
      }
    }
    if (joints < 2 || 2 * (entries.size() - merged.size()) <= joints) {
      return false;
    }
    if (broken_line != 0) {
      throw Unclear(at_line(broken_line, "this move does not begin where the one before it ended"));
    }
    entries = std::move(merged);
    return true;
  };
  if (!merge([](std::size_t at) { return at % 2 == 0; })) {
    merge([&entries](std::size_t at) { return entries[at].line != entries[at - 1].line; });
  }
}

/// Refuses what would get a verdict only by a guess.
void refuse_unclear(const Reading& reading, bool size_given) {
  // Any numbers can be paired off. One bad step in a short list is still a fault.
  const bool mostly_jumps =
      count_jumps(reading.path) > std::max<std::size_t>(1, (reading.path.size() - 1) / 2);
  if (reading.pairs_from && mostly_jumps) {
    throw Unclear(at_line(
        reading.lines[0],
        "the numbers are neither one grid nor the coordinates of a knight's moves; give one tour"));
  }
  Tour squares = reading.path;
  std::ranges::sort(squares);
  squares.erase(std::unique(squares.begin(), squares.end()), squares.end());
  const std::size_t extra = reading.path.size() - squares.size();
  if (squares.size() >= 8 && extra > 1 && 2 * extra >= squares.size()) {
    throw Unclear(at_line(reading.lines[squares.size()],
                          "the squares come again from about here; give one tour"));
  }
  const Board board = reading.puzzle.board;
  const int top = std::ranges::min(squares, {}, &Square::row).row;
  const Board filled{board.rows - top, board.columns - squares[0].column};
  if (!size_given && filled != board && area(filled) == squares.size() && squares.size() > 1) {
    throw Unclear(at_line(
        reading.lines[0],
        "the squares fill a board that does not begin at the first row and column; give --size"));
  }
  // A knight passes over at most one column, so NB3, step1 or r1c1 r2c3 is something else.
  constexpr int chess_side = 8;
  int reached = 0;
  for (const Square square : squares) {
    const bool is_suspect = square.column >= (mostly_jumps ? chess_side : lettered_max_side);
    if (!size_given && !reading.pairs_from && is_suspect && square.column > reached + 2) {
      const auto at = std::ranges::find(reading.path, square) - reading.path.begin();
      throw Unclear(at_line(reading.lines[static_cast<std::size_t>(at)],
                            name(square) + " may not be a square; if it is, give --size"));
    }
    reached = square.column;
  }
}

/// Whether the steps are a knight's, and as many as a tour of their rectangle has.
bool seems_complete(std::span<const Square> path) {
  const auto jumps = [](Square from, Square to) { return !is_move(from, to); };
  if (std::ranges::adjacent_find(path, jumps) != path.end()) {
    return false;
  }
  const auto [left, right] = std::ranges::minmax(path, {}, &Square::column);
  const auto [top, bottom] = std::ranges::minmax(path, {}, &Square::row);
  return area(Board{bottom.row - top.row + 1, right.column - left.column + 1}) == path.size();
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

/// `titled` has the squares that the titles might mean.
Reading finish_list(Reading reading, Entries entries, const Entries& titled,
                    std::optional<Board> size) {
  merge_joints(entries);
  reading.puzzle.board = size.value_or(extent_of(entries));
  bool counts_from_0 = entries.size() > 1;
  for (const Entry& entry : entries) {
    counts_from_0 =
        counts_from_0 && (reading.path.empty() || entry.number == std::ssize(reading.path));
    reading.path.push_back(entry.square);
    reading.lines.push_back(entry.line);
  }
  reading.first_number = counts_from_0 ? 0 : 1;
  refuse_unclear(reading, size.has_value());
  if (const int line = stray_line(reading)) {
    reading.doubt = at_line(line, "this may be a title, or a part of the tour");
  }
  Tour sorted = titled.empty() ? Tour{} : reading.path;
  std::ranges::sort(sorted);
  for (const Entry& entry : titled) {
    const Square end = entry.line < entries[0].line ? reading.path.front() : reading.path.back();
    if (is_move(entry.square, end) && has(reading.puzzle, entry.square) &&
        !std::ranges::binary_search(sorted, entry.square)) {
      reading.doubt = at_line(entry.line, "this may be a title, or a part of the tour");
    }
  }
  if (!size && reading.caveat.empty()) {
    reading.caveat = "The board is the smallest that holds the list; --size PxQ gives another.";
  }
  return reading;
}

Tokens titles_of(const Text& text) {
  Tokens titles = text.before;
  titles.insert(titles.end(), text.after.begin(), text.after.end());
  return titles;
}

/// Takes out a move number before each pair, or before each two, and gives the pairs as they stand.
Entries pairs_in(TokenSpan numbers) {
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
  Entries entries;
  int number = -1;
  for (std::size_t at = 0; at < numbers.size(); at += 2) {
    number = numbered && at % stride == 0 ? numbers[at++].value : number;
    if (at + 1 == numbers.size() || (numbers[at].group != numbers[at + 1].group)) {
      throw Unclear(
          at_line(numbers[at].line, "the numbers are neither one grid nor pairs of coordinates"));
    }
    entries.push_back({{numbers[at + 1].value, numbers[at].value},
                       numbers[at].line,
                       number,
                       numbers[at].group != 0});
  }
  return entries;
}

/// Whether the first pair has a line of its own and is the board's size rather than a square.
bool begins_with_size(const Entries& entries) {
  if (entries.size() < 3 || entries[0].line == entries[1].line) {
    return false;
  }
  const Square first = entries[0].square;
  const Board rest = extent_of(std::span(entries).subspan(1));
  const bool comes_again =
      std::any_of(entries.begin() + 1, entries.end() - 1,
                  [first](const Entry& entry) { return entry.square == first; });
  return first.row + 1 >= rest.rows && first.column + 1 >= rest.columns &&
         ((comes_again && entries[1].square != first) || !is_move(first, entries[1].square));
}

std::size_t count_off(const Entries& entries, Board board, int from) {
  return static_cast<std::size_t>(std::ranges::count_if(entries, [=](const Entry& entry) {
    return !contains(board, entry.square + Move{-from, -from});
  }));
}

}  // namespace

Reading as_names(Text text, std::optional<Board> size) {
  // Numbers on the lines before the first name or after the last are titles.
  const auto is_name = [](const Token& token) { return token.kind == Token::name; };
  const int first_line = std::ranges::find_if(text.body, is_name)->line;
  const int last_line = std::find_if(text.body.rbegin(), text.body.rend(), is_name)->line;
  Entries entries;
  int number = -1;
  for (const Token& token : text.body) {
    if (is_name(token)) {
      entries.push_back({{token.column, token.value}, token.line, number});
    } else if (token.kind == Token::number && token.line >= first_line && token.line <= last_line) {
      if (token.value != number + 1 && (number != -1 || token.value > 2 || token.value < 0)) {
        throw Unclear(
            at_line(token.line,
                    fmt::format("{} is neither a square nor the next move's number", token.value)));
      }
      number = token.value;
    }
  }
  Entries titled;
  for (const Token& token : titles_of(text)) {
    if (is_name(token)) {
      titled.push_back({{token.column, token.value}, token.line, -1});
    }
  }
  Reading reading;
  reading.how = "a list of square names";
  return finish_list(std::move(reading), std::move(entries), titled, size);
}

Reading as_pairs(Text text, std::optional<Board> size) {
  std::erase_if(text.body, [](const Token& token) { return token.kind != Token::number; });
  TokenSpan numbers = text.body;
  // A lone number on the first line is a count or a side.
  const bool has_count = numbers.size() > 2 && numbers[0].line != numbers[1].line &&
                         numbers[1].line == numbers[2].line;
  numbers = numbers.subspan(has_count ? 1 : 0);
  Entries entries = pairs_in(numbers);
  Reading reading;
  if (const auto loose = std::ranges::find(entries, false, &Entry::bracketed);
      loose != entries.end() && std::ranges::any_of(entries, &Entry::bracketed)) {
    reading.doubt = at_line(loose->line, "these numbers are not in brackets, as the others are");
  }
  if (begins_with_size(entries)) {
    reading.doubt = at_line(entries[0].line,
                            "this may be the board's size, or a square; give the size with --size");
    entries.erase(entries.begin());
  }

  const Board unbounded{INT_MAX, INT_MAX};
  const auto best_from = [&](Board board) {
    return count_off(entries, board, 0) < count_off(entries, board, 1) ? 0 : 1;
  };
  const auto least_off = [&](Board board) { return count_off(entries, board, best_from(board)); };
  const bool column_first = size && least_off(*size) > 0 && least_off(transposed(*size)) == 0;
  const Board frame = column_first ? transposed(*size) : size.value_or(unbounded);
  const int from = best_from(frame);
  if (size && count_off(entries, frame, 0) == count_off(entries, frame, 1)) {
    reading.allows_hint = false;
    reading.caveat = "The list does not show whether it counts from 0 or from 1.";
  }
  reading.pairs_from = from;
  reading.how = fmt::format("{} pairs counted from {}",
                            column_first ? "(column, row)" : "(row, column)", from);

  Entries titled;
  const Tokens titles = titles_of(text);
  for (std::size_t at = 1; at < titles.size(); ++at) {
    titled.push_back({{titles[at].value, titles[at - 1].value}, titles[at].line, -1});
  }
  for (Entries* const list : {&entries, &titled}) {
    for (Entry& entry : *list) {
      entry.square = (column_first ? transposed(entry.square) : entry.square) + Move{-from, -from};
    }
  }
  reading.column_first = column_first;
  return finish_list(std::move(reading), std::move(entries), titled, size);
}

}  // namespace knight::pasted
