#include "check_tour/reader/pasted.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <utility>

#include "check_tour/reader/blocks.hpp"
#include "check_tour/reader/grid.hpp"
#include "check_tour/reader/likeness.hpp"
#include "check_tour/reader/list.hpp"
#include "check_tour/reader/selection.hpp"
#include "notation/notation.hpp"

namespace knight::detail::pasted {
namespace {

/// Whether squares among words only suggest other starts, as in "No tour. Try A1, C1, E1".
bool only_mentions_squares(const Listing& list, const Expected& expected) {
  if (!stands_out(list.entries)) {
    return true;
  }
  const bool begins_as_path = list.entries[0].square == expected.start && list.note_line == 0;
  return list.fault.empty() && expected.size && list.entries.size() < wide_area(*expected.size) &&
         !begins_as_path;
}

/// A text with nothing but noise may still be meant as a path: a very short one, or a very bad one.
/// Its last table of distinct numbers is read, or else its longest paragraph.
std::optional<Reading> read_noise(TokenSpan text, bool talks, const Expected& expected) {
  constexpr std::ptrdiff_t many_odd_words = 12;
  if (std::ranges::count(text, Token::odd_word, &Token::kind) >= many_odd_words) {
    refuse(text[0].line, "no tour was found among these numbers and words");
  }
  std::optional<Reading> grid;
  each_table(text, expected.size, [&](const Table& table) {
    if (kind_of(table, text.size(), expected) == TableKind::noise &&
        census_of(table.cells).is_mostly_distinct()) {
      grid = read_grid(table, expected);
    }
  });
  const std::vector<Paragraph> paragraphs = find_paragraphs(text);
  if (grid || paragraphs.empty()) {
    return grid;
  }
  const auto length = [](const Paragraph& paragraph) { return whole_of(paragraph.lines).size(); };
  const Listing list = read_entries(*std::ranges::max_element(paragraphs, {}, length));
  if (talks && only_mentions_squares(list, expected)) {
    return std::nullopt;
  }
  if (!list.fault.empty()) {
    throw Unclear(list.fault);
  }
  return read_list(list, expected);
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

/// Among words, the start alone only repeats the question.
bool only_shows_start(const Output& output, const Expected& expected) {
  const Reading& last = output.paths.back();
  return output.paths.size() == 1 && last.path.size() == 1 && last.numbering_fault.empty() &&
         (expected.start || wide_area(last.puzzle.board) == 1);
}

}  // namespace

Output read(ByteSource source, const Expected& expected) {
  const Tokens text = read_tokens(std::move(source));
  // On 1x1, a square among words is all that there can be.
  const bool talks = expected.size != Board{1, 1} && std::ranges::any_of(text, is_any_word);
  Blocks blocks = read_blocks(text, expected);
  if (blocks.readings.empty()) {
    if (std::optional<Reading> reading = read_noise(text, talks, expected)) {
      blocks = {{std::move(*reading)}};
    }
  }
  Output output = select_paths(std::move(blocks.readings), expected);
  output.skipped.noise += blocks.noise;
  if (output.paths.empty() || (talks && only_shows_start(output, expected))) {
    const int line = output.paths.empty() ? 1 : output.paths[0].lines[0];
    throw NoPath(at_line(line, "no tour was found: give a numbered grid, names or coordinates"));
  }
  std::ranges::for_each(output.paths, require_within_limits);
  return output;
}

}  // namespace knight::detail::pasted
