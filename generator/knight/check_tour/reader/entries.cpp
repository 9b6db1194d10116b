#include "check_tour/reader/entries.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <optional>
#include <utility>

#include "check_tour/reader/likeness.hpp"

namespace knight::detail::pasted {
namespace {

bool begins_line(TokenSpan values, std::size_t at) {
  return at == 0 || values[at].line != values[at - 1].line;
}

Entry entry_at(TokenSpan values, std::size_t at, Square square) {
  return {square, values[at].line, values[at].begins_row};
}

/// Numbers among the names must count, and may begin again on a new line.
void read_names(TokenSpan values, Listing& listing) {
  std::optional<int> last;
  for (std::size_t at = 0; at < values.size(); ++at) {
    const Token& token = values[at];
    if (is_name(token)) {
      listing.entries.push_back(entry_at(values, at, square_named(token)));
      continue;
    }
    const bool may_begin =
        begins_line(values, at) ? !last || token.value <= 1 : !last && token.value <= 2;
    if (token.value < 0 || (!may_begin && last != token.value - 1)) {
      listing.fault =
          at_line(token.line,
                  fmt::format("{} is neither a square nor the next move's number", token.value));
      return;
    }
    last = token.value;
  }
}

using Places = std::vector<std::size_t>;

/// Whether the numbers at these places count up. They may begin again on a new line.
bool count_up(TokenSpan numbers, const Places& places) {
  for (std::size_t at = 1; at < places.size(); ++at) {
    const int number = numbers[places[at]].value;
    const bool begins_again = at >= fewest_to_stand_out && (number == 0 || number == 1) &&
                              begins_line(numbers, places[at]);
    if (number != numbers[places[at - 1]].value + 1 && !begins_again) {
      return false;
    }
  }
  return true;
}

/// The places of numbers that count the lines, each before some pairs.
Places line_counters(TokenSpan numbers) {
  Places places;
  for (const TokenSpan line : lines_of(numbers)) {
    if (line.size() % 2 == 0 || line.size() == 1) {
      return {};
    }
    places.push_back(static_cast<std::size_t>(line.data() - numbers.data()));
  }
  // One line with a number too many may have lost one instead, unless brackets set it apart.
  const bool are_counters = places.size() > 1 ? count_up(numbers, places) : numbers[1].begins_row;
  return are_counters ? places : Places{};
}

/// The places of the numbers that count the pairs, or each two of them, or else the lines.
Places places_of_counters(TokenSpan numbers) {
  constexpr std::size_t beyond_chance = 6;
  for (const std::size_t stride : {values_in_numbered_pair, values_in_a_step}) {
    Places places;
    for (std::size_t at = 0; at < numbers.size(); at += stride) {
      places.push_back(at);
    }
    const bool is_from_first = numbers[0].value == 0 || numbers[0].value == 1;
    const std::size_t needed = is_from_first ? fewest_to_stand_out : beyond_chance;
    if (numbers.size() % stride == 0 && places.size() >= needed && count_up(numbers, places)) {
      return places;
    }
  }
  return line_counters(numbers);
}

void read_pairs(TokenSpan numbers, Listing& listing) {
  const Places counters = places_of_counters(numbers);
  std::size_t at = 0;
  while (at < numbers.size()) {
    if (std::ranges::binary_search(counters, at)) {
      ++at;
    }
    if (at + 1 == numbers.size() || is_name(numbers[at]) || is_name(numbers[at + 1])) {
      listing.fault =
          at_line(numbers[at].line, "the numbers are neither one grid nor pairs of coordinates");
      return;
    }
    listing.entries.push_back(entry_at(numbers, at, {numbers[at + 1].value, numbers[at].value}));
    at += 2;
  }
}

/// Whether the first line gives the size of the board that the pairs below it fill.
bool begins_with_size(const Paragraph& paragraph, TokenSpan values) {
  if (count_of(paragraph.lines[0], is_number) != 2 || values.size() <= 2 * fewest_to_stand_out) {
    return false;
  }
  const auto [shorter_side, longer_side] = std::minmax(values[0].value, values[1].value);
  const std::int64_t squares = std::int64_t{shorter_side} * longer_side;
  return std::cmp_greater_equal(shorter_side, fewest_to_stand_out) &&
         2 * squares + 2 == std::ssize(values) && census_of(values).highest == longer_side;
}

/// As in "Attempt 1: 41", "Attempt 2: 43", whose pairs may be moves apart by chance.
bool are_counters(const Listing& listing) {
  const EntrySpan entries = listing.entries;
  const auto breaks = [](const Entry& a, const Entry& b) {
    return b.line == a.line || b.square.row != a.square.row + 1;
  };
  return listing.form == Form::pairs && !listing.is_numbered && stands_out(entries) &&
         entries[0].square.row <= 1 && listing.has_separators &&
         std::ranges::adjacent_find(entries, breaks) == entries.end();
}

/// Staying put is neither a move nor a jump.
struct Steps {
  std::size_t moves = 0;
  std::size_t jumps = 0;
};

Steps steps_of(EntrySpan entries) {
  Steps steps;
  for (std::size_t at = 1; at < entries.size(); ++at) {
    if (is_move(entries[at - 1].square, entries[at].square)) {
      ++steps.moves;
    } else if (entries[at - 1].square != entries[at].square) {
      ++steps.jumps;
    }
  }
  return steps;
}

void append(Paragraph& paragraph, const Paragraph& next) {
  paragraph.lines.insert(paragraph.lines.end(), next.lines.begin(), next.lines.end());
  paragraph.after = next.after;
  if (paragraph.note_line == 0) {
    paragraph.note_line = line_of_title(next.before, next.lines[0][0].line);
  }
}

/// Whether one of the two is no list by itself, and together they only gain knight's moves.
bool are_torn_apart(const Paragraph& upper, const Paragraph& lower) {
  const Listing above = read_entries(upper);
  const Listing below = read_entries(lower);
  if (is_list(above) && is_list(below)) {
    return false;
  }
  Paragraph both = upper;
  append(both, lower);
  const Listing whole = read_entries(both);
  const auto steps_in = [](const Listing& part) {
    return is_list(part) ? steps_of(part.entries) : Steps{};
  };
  const Steps before = steps_in(above);
  const Steps after = steps_in(below);
  const Steps together = steps_in(whole);
  return together.moves > before.moves + after.moves &&
         together.jumps <= before.jumps + after.jumps && stands_out(whole.entries);
}

/// Reads `values`, which are those of the paragraph or some of them.
Listing read_values(const Paragraph& paragraph, TokenSpan values) {
  Listing listing{
      .before = paragraph.before, .after = paragraph.after, .note_line = paragraph.note_line};
  constexpr std::size_t most_values_a_name = 3;
  const bool has_names = most_values_a_name * count_of(values, is_name) >= values.size();
  if (has_names) {
    read_names(values, listing);
  } else {
    listing.form = Form::pairs;
    if (begins_with_size(paragraph, values)) {
      values = values.subspan(2);
    }
    read_pairs(values, listing);
  }
  listing.is_numbered = values.size() > listing.entries.size() * (has_names ? 1 : 2);
  if (listing.is_numbered && is_number(values[0]) && values[0].value == 0) {
    listing.first_number = 0;
  }
  listing.has_separators = count_of(paragraph.lines[0], is_separator) > 0;
  const auto has_word = [](TokenSpan line) { return std::ranges::any_of(line, is_word); };
  if (const auto note = std::ranges::find_if(paragraph.lines, has_word);
      note != paragraph.lines.end()) {
    listing.note_line = note->front().line;
  }
  return listing;
}

/// For lines such as "Move 2: b3 (degree 5)": their values without the last number of each.
/// Empty unless every line is a number, a square and a number.
Tokens without_last_numbers(const Paragraph& paragraph) {
  Tokens kept;
  for (const TokenSpan line : paragraph.lines) {
    const Tokens values = values_in(line);
    const bool has_name = values.size() > 1 && is_name(values[1]);
    const std::size_t step_size = has_name ? 2 : values_in_numbered_pair;
    if (values.size() != step_size + 1 || !is_number(values[0]) || !is_number(values.back())) {
      return {};
    }
    kept.insert(kept.end(), values.begin(), values.end() - 1);
  }
  return kept;
}

}  // namespace

Listing read_entries(const Paragraph& paragraph) {
  Listing whole = read_values(paragraph, values_in(paragraph.lines));
  if (is_list(whole) || paragraph.lines.size() < fewest_to_stand_out) {
    return whole;
  }
  const Tokens steps = without_last_numbers(paragraph);
  if (steps.empty()) {
    return whole;
  }
  Listing shortened = read_values(paragraph, steps);
  return shortened.is_numbered && is_list(shortened) ? shortened : whole;
}

bool is_path_like(const Listing& listing) {
  const Steps steps = steps_of(listing.entries);
  return listing.entries.size() == 1 || (steps.moves > steps.jumps && !are_counters(listing));
}

bool is_list(const Listing& listing) { return listing.fault.empty() && is_path_like(listing); }

std::vector<Paragraph> join_torn(const std::vector<Paragraph>& paragraphs) {
  std::vector<Paragraph> joined;
  for (std::size_t at = 0; at < paragraphs.size(); ++at) {
    if (at > 0 && are_torn_apart(paragraphs[at - 1], paragraphs[at])) {
      append(joined.back(), paragraphs[at]);
    } else {
      joined.push_back(paragraphs[at]);
    }
  }
  return joined;
}

Board extent_of(EntrySpan entries) {
  Board board{1, 1};
  for (const Entry& entry : entries) {
    const Square square = entry.square;
    board = {std::max(board.rows, square.row + 1), std::max(board.columns, square.column + 1)};
  }
  return board;
}

bool stands_out(EntrySpan entries) { return entries.size() >= fewest_to_stand_out; }

}  // namespace knight::detail::pasted
