// The rule: the last grid counts, unless the text round it says otherwise; with none, a list does.
#include "pasted/pasted.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "board/notation.hpp"
#include "pasted/grids.hpp"
#include "pasted/list.hpp"
#include "pasted/steps.hpp"

namespace knight::pasted {
namespace {

constexpr std::size_t max_squares = 25'000'000;
constexpr int max_side = 1'000'000;
constexpr std::string_view no_tour_found =
    "no tour was found: give a numbered grid, square names or coordinates";

/// Whether there are two knight's moves in a row, or over `most` coordinates that are no counter.
bool suggests_path(TokenSpan tokens, std::size_t most) {
  std::vector<int> values;
  for (const Token& token : tokens) {
    if (is_name(token)) {
      values.push_back(token.column);
    }
    if (is_value(token)) {
      values.push_back(token.value);
    }
  }
  const auto square = [&values](std::size_t at) { return Square{values[at], values[at + 1]}; };
  for (const std::size_t stride : {2U, 3U}) {  // Perhaps with a move number.
    for (std::size_t at = stride; at + stride + 1 < values.size(); ++at) {
      if (is_move(square(at - stride), square(at)) && is_move(square(at), square(at + stride))) {
        return true;
      }
    }
  }
  return values.size() > most && !std::ranges::is_sorted(values);
}

/// Of a grid and a list of the same path, the one that says more.
Reading reconcile(Reading grid, Reading list, std::optional<Square> start) {
  const std::span<const Square> shown = grid.path;
  const std::span<const Square> listed = list.path;
  const auto but_last = listed.first(listed.size() - 1);
  // A list may end with the start again, or leave it out, unless that is a 0 which may be no move.
  const bool returns =
      listed.size() > 2 && listed.back() == listed[0] && is_move(but_last.back(), listed[0]);
  const bool has_start = shown.size() > 1 && (grid.first_number == 1 || shown[0] == start ||
                                              shown.size() < square_count(grid.puzzle));
  if (same_steps(shown, returns ? but_last : listed) ||
      (has_start && same_steps(shown.subspan(1), listed))) {
    grid.skipped += fmt::format(" The list from line {} agrees with it.", list.lines[0]);
    return grid;
  }
  // A grid may show only the start, or a knight in place of the first or last number.
  const bool lacks_an_end = same_steps(shown, but_last) || same_steps(shown, listed.subspan(1));
  if (area(list.puzzle.board) == area(grid.puzzle.board) && grid.numbering_fault.empty() &&
      (shown.size() <= 1 || (lacks_an_end && !grid.doubt.empty()))) {
    list.skipped = fmt::format("The list is on lines {} to {}; a grid that shows less was skipped.",
                               list.lines[0], list.lines.back());
    return list;
  }
  refuse(list.lines[0], "this list and the last grid differ; give one tour");
}

/// Numbers next to a grid may be a row of it with blank cells, unless they count or give its size.
void examine_neighbour(TokenSpan line, bool may_count, bool size_given, Reading& grid) {
  const Board board = grid.puzzle.board;
  const auto cells = std::ranges::count_if(line, is_data);
  const bool is_prose = line[0].in_prose || std::ranges::any_of(line, is_word);
  const std::string cause = at_line(line[0].line, "this may be a title, or a row with blank cells");
  if (are_labels(line) || (may_count && cells == 1) || (is_prose && cells < board.columns)) {
    return;
  }
  for (const Token& cell : line) {
    const bool is_side = cell.value == board.rows || cell.value == board.columns;
    const bool is_next = cell.value == static_cast<int>(grid.first_number + grid.path.size());
    if (is_data(cell) && !is_prose && (cells > 2 || (is_next && !is_side))) {
      throw Unclear(cause);
    }
    grid.doubt = !is_data(cell) || is_side || size_given ? grid.doubt : cause;
  }
}

/// What lies between two spans of one text.
TokenSpan between(TokenSpan a, TokenSpan b) { return {a.data() + a.size(), b.data()}; }

Reading read_grids(TokenSpan text, const Grids& grids, const Expected& expected) {
  const auto rows = grids.last();
  for (std::size_t at = 1; at < rows.size(); ++at) {
    for (const Token& token : between(rows[at - 1], rows[at])) {
      const bool is_apart =
          token.line != rows[at - 1].back().line && token.line != rows[at][0].line;
      if (!is_filler(token) && (is_apart || !token.in_prose)) {
        refuse(token.line,
               "this is no row like those round it; give one tour, with no notes or blank cells");
      }
    }
  }
  Reading grid = as_grid(grids, expected);
  const Board board = grid.puzzle.board;
  const std::size_t earlier = grids.count() - 1;
  grid.skipped =
      fmt::format("The grid is on lines {} to {}", rows[0][0].line, rows.back().back().line);
  grid.skipped += earlier == 0 ? "."
                               : fmt::format("; {} earlier {} skipped.", earlier,
                                             earlier == 1 ? "grid was" : "grids were");

  // Text between earlier grids only comments on them.
  const TokenSpan head = between(text.first(0), grids.rows[0]);
  const TokenSpan above = earlier == 0 ? head : between(grids.rows_of(earlier - 1).back(), rows[0]);
  const TokenSpan below = between(rows.back(), text.last(0));
  for (const TokenSpan part : {earlier == 0 ? TokenSpan{} : head, above, below}) {
    const std::vector<TokenSpan> lines = split(part, on_two_lines);
    const bool has_labels = !lines.empty() && part.data() == above.data() &&
                            are_labels(lines.back()) && lines.back().size() >= grids.columns.size();
    const Text list = find_body(part.first(part.size() - (has_labels ? lines.back().size() : 0)));
    if (suggests_path(list.body, 16)) {
      const Expected known{grid.path.size() > 1 ? std::nullopt : std::optional(board),
                           expected.start};
      grid = reconcile(std::move(grid), as_list(list, known), expected.start);
      continue;
    }
    const bool may_count = earlier > 0 || (part.data() == above.data() && list.body.size() > 2);
    for (const TokenSpan line : lines) {
      examine_neighbour(line, may_count, expected.size.has_value(), grid);
    }
  }
  return grid;
}

/// The path is empty if the text is only talk. Words with digits may be numbers of another form.
Reading read_list(TokenSpan text, const Expected& expected) {
  const Text list = find_body(text);
  const auto is_odd_word = [](const Token& token) { return is_word(token) && token.value == 0; };
  const bool is_talk = !suggests_path(list.body, 6) && !suggests_path(text, SIZE_MAX) &&
                       std::ranges::count_if(text, is_odd_word) < 12;
  try {
    if (list.body.empty()) {
      refuse(text.empty() ? 1 : text[0].line, no_tour_found);
    }
    return as_list(list, expected);
  } catch (const Unclear&) {
    if (!is_talk) {
      throw;
    }
    return {};
  }
}

/// Whether a square or two among words, with no move between them, only repeat the question.
bool is_echo(TokenSpan text, const Reading& reading, bool is_grid, const Expected& expected) {
  const Tour& path = reading.path;
  const bool has_words =
      std::ranges::any_of(text, [](const Token& at) { return at.kind >= Token::word; });
  if (area(reading.puzzle.board) == 1) {
    return expected.size ? area(*expected.size) > 1 : has_words;
  }
  const bool has_no_move = path.size() == 1 || (path.size() == 2 && !is_move(path[0], path[1]));
  return has_words && has_no_move && reading.numbering_fault.empty() &&
         (expected.start || !reading.doubt.empty() || (!is_grid && path.size() == 1));
}

}  // namespace

Reading read(ByteSource source, const Expected& expected) {
  const Tokens text = read_tokens(std::move(source));
  const std::optional<Grids> grids = find_grids(text, expected.size);
  Reading reading = grids ? read_grids(text, *grids, expected) : read_list(text, expected);
  const Board board = reading.puzzle.board;
  const int line = reading.path.empty() ? 1 : std::ranges::min(reading.lines);
  if (reading.path.empty() || is_echo(text, reading, grids.has_value(), expected)) {
    throw NoPath(at_line(line, no_tour_found));
  }
  if (expected.size.value_or(board) != board) {
    refuse(line, fmt::format("the grid is {}, not {}", name(board), name(*expected.size)));
  }
  if (area(board) > max_squares || std::max(board.rows, board.columns) > max_side) {
    refuse(line, fmt::format("the board would be {}, past the limit of {} squares and sides of {}",
                             name(board), max_squares, max_side));
  }
  return reading;
}

}  // namespace knight::pasted
