#include "check_tour/reader/paragraphs.hpp"

#include <algorithm>
#include <cstddef>

#include "check_tour/reader/likeness.hpp"

namespace knight::detail::pasted {
namespace {

constexpr std::size_t most_values_in_title = 16;
constexpr std::size_t most_names_in_title = 3;
/// More values than this, with no word between them, are more than a step and its number.
constexpr std::size_t most_values_in_short_line = values_in_a_step + 1;

/// A long name is more likely a word such as python3.
bool has_square(TokenSpan line) {
  const auto is_short = [](Token at) { return is_name(at) && at.column < lettered_max_side; };
  return std::ranges::any_of(line, is_short) || count_of(line, is_value) > 1;
}

/// A line with a word is a title, unless it begins with a square or has more than titles do.
bool is_title(TokenSpan line) {
  const TokenSpan lead(line.begin(), std::ranges::find_if(line, is_word));
  return lead.size() < line.size() && !has_square(lead) &&
         count_of(line, is_value) <= most_values_in_title &&
         count_of(line, is_name) <= most_names_in_title;
}

/// What follows `Path:`, or prompts that were answered unseen.
TokenSpan after_labels(TokenSpan line) {
  const auto follows_label = [](const Token& token) { return token.after != Token::nothing; };
  while (true) {
    const auto end = std::ranges::find_if(line.subspan(1), follows_label);
    if (end == line.end() || !is_title({line.begin(), end})) {
      return line;
    }
    line = {end, line.end()};
  }
}

/// The longest part of a line that has no word and no label in it.
TokenSpan longest_stretch(TokenSpan line) {
  TokenSpan longest = line.first(0);
  std::size_t first = 0;
  for (std::size_t at = 0; at < line.size(); ++at) {
    if (is_any_word(line[at])) {
      first = at + 1;
    } else if (line[at].after != Token::nothing) {
      first = at;
    }
    if (at + 1 - first > longest.size()) {
      longest = line.subspan(first, at + 1 - first);
    }
  }
  return longest;
}

/// Whether the tokens before a run of squares only speak of it, and are not its damaged beginning.
bool is_remark(TokenSpan lead, TokenSpan run) {
  const TokenSpan stretch = longest_stretch(lead);
  const bool lists_squares =
      count_of(stretch, is_name) > 1 || count_of(stretch, is_value) > fewest_to_stand_out;
  const TokenSpan before_words(lead.begin(), std::ranges::find_if(lead, is_any_word));
  return count_of(lead, is_value) <= values_in_a_step && !lists_squares &&
         (run[0].after != Token::nothing || !has_square(before_words));
}

/// A long run of squares without what is said of it, as in "From a1: a1 b3 ... (25 squares)".
TokenSpan without_remarks(TokenSpan line) {
  TokenSpan run = longest_stretch(line);
  const TokenSpan lead = between(line.first(0), run);
  const TokenSpan trail = between(run, line.last(0));
  if (count_of(run, is_value) <= most_values_in_short_line || !is_remark(lead, run)) {
    return line;
  }
  const bool has_names = count_of(run, is_name) > 0;
  const bool trail_has_square = has_names ? count_of(trail, is_name) > 0 : has_square(trail);
  if (trail_has_square) {
    return {run.begin(), line.end()};
  }
  if (has_names && !trail.empty() && is_number(run.back())) {
    run = run.first(run.size() - 1);
  }
  return run;
}

/// Whether what follows a label or a prompt only answers it, as in "Start: 1 2" or in a query.
bool is_answer(TokenSpan rest, TokenSpan next_line) {
  const Tokens values = values_in(rest);
  if (values.size() == 2 && is_name(values[1])) {  // The first of moves such as D1-B2 and B2-A4.
    const auto next = std::ranges::find_if(next_line, is_name);
    return !is_name(values[0]) || count_of(next_line, is_name) != 2 ||
           square_named(*next) != square_named(values[1]);
  }
  if (values.size() < fewest_to_stand_out) {
    return true;
  }
  if (values.size() > most_values_in_short_line || count_of(rest, is_separator) > 0) {
    return false;
  }
  const bool cannot_be_pairs =
      count_of(rest, is_name) == 0 && values.size() % 2 == 1 && values[0].value > 1;
  return rest[0].after == Token::call || cannot_be_pairs;
}

/// The part of a line that lists squares. It is empty for a title.
TokenSpan listed_in(TokenSpan line, TokenSpan next_line) {
  const TokenSpan rest = after_labels(line);
  const bool labels_columns = !line[0].in_prose && line.size() >= fewest_to_stand_out &&
                              are_labels(line) && next_line.size() != line.size();
  if (labels_columns || is_title(rest) ||
      (rest.size() < line.size() && is_answer(rest, next_line))) {
    return {};
  }
  return without_remarks(rest);
}

/// The lines that may list squares, without their labels.
struct ListLines {
  std::vector<TokenSpan> lines;
  std::vector<bool> follow_title;  // Or a label, or nothing.
};

ListLines list_lines(TokenSpan text) {
  const std::vector<TokenSpan> lines = lines_of(text);
  ListLines listed;
  bool follows_title = true;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    const TokenSpan line = lines[at];
    if (is_picture_line(line)) {
      continue;
    }
    const TokenSpan part = listed_in(line, at + 1 < lines.size() ? lines[at + 1] : TokenSpan{});
    if (count_of(part, is_value) > 0) {
      listed.lines.push_back(part);
      listed.follow_title.push_back(follows_title || part.data() != line.data());
      follows_title = false;
    } else if (std::ranges::any_of(line, is_word) || count_of(line, is_value) > 0) {
      follows_title = true;
    }
  }
  return listed;
}

bool is_lone_number(TokenSpan line) {
  return count_of(line, is_value) == 1 && count_of(line, is_name) == 0;
}

/// A lone number after a gap heads what follows, unless such numbers come with every step.
bool is_heading(Rows lines, std::size_t at) {
  constexpr std::size_t lines_in_a_step = 3;
  const std::size_t first = at - std::min(at, lines_in_a_step);
  const Rows near = lines.subspan(first, std::min(at + lines_in_a_step + 1, lines.size()) - first);
  const bool has_word = count_of(lines[at], is_separator) > 0;
  const auto is_alike = [has_word](TokenSpan line) {
    return is_lone_number(line) && (count_of(line, is_separator) > 0) == has_word;
  };
  return at > 0 && is_lone_number(lines[at]) && has_wider_gap_above(lines, at) &&
         std::ranges::count_if(near, is_alike) == 1;
}

/// Whether a line stands apart from the one above, or is written in another way. The separators so
/// far are used again up to the line `separators_reach`.
bool begins_paragraph(Rows lines, std::size_t at, int separators_reach) {
  const TokenSpan above = lines[at - 1];
  const TokenSpan line = lines[at];
  const bool has_separators = count_of(above, is_separator) + count_of(line, is_separator) > 0;
  if (has_separators && separators_reach < line[0].line) {
    return true;
  }
  if (is_lone_number(above) || is_lone_number(line)) {  // It may number one step, but not many.
    return is_heading(lines, at) || std::max(count_of(above, is_value), count_of(line, is_value)) >
                                        most_values_in_short_line;
  }
  return has_wider_gap_above(lines, at) ||
         (count_of(above, is_name) > 0) != (count_of(line, is_name) > 0);
}

/// Bare numbers before or after the squares are counters or answers.
void trim_counters(std::vector<TokenSpan>& lines) {
  const auto holds = [](TokenSpan line) {
    return has_square(line) || is_name(line.back()) || count_of(line, is_separator) > 0;
  };
  const auto first = std::ranges::find_if(lines, holds);
  const auto end = std::find_if(lines.rbegin(), lines.rend(), holds).base();
  if (first < end) {
    lines = std::vector(first, end);
  }
}

}  // namespace

bool is_picture_line(TokenSpan line) {
  const auto is_sign = [](const Token& token) { return is_cell(token) && !is_number(token); };
  const bool is_pair = count_of(line, is_number) == 2 && line[0].value != line.back().value;
  return count_of(line, is_sign) >= 2 && count_of(line, is_name) == 0 && !is_pair &&
         count_of(line.subspan(1, line.size() - 2), is_number) == 0;
}

int line_of_title(TokenSpan tokens, int next_line) {
  const auto title = std::ranges::find_if(tokens, is_word);
  return title != tokens.end() && title->line != next_line ? title->line : 0;
}

std::vector<Paragraph> find_paragraphs(TokenSpan text) {
  const ListLines listed = list_lines(text);
  const Rows lines = listed.lines;
  std::vector<Paragraph> paragraphs;
  int separators_reach = 0;
  for (std::size_t at = 0; at < lines.size(); ++at) {
    if (listed.follow_title[at] || begins_paragraph(lines, at, separators_reach)) {
      paragraphs.emplace_back();
    }
    paragraphs.back().lines.push_back(lines[at]);
    for (const Token& token : lines[at]) {
      if (is_separator(token)) {
        separators_reach = std::max(separators_reach, token.value);
      }
    }
  }
  for (Paragraph& paragraph : paragraphs) {
    trim_counters(paragraph.lines);
  }
  for (std::size_t at = 0; at < paragraphs.size(); ++at) {
    const bool is_last = at + 1 == paragraphs.size();
    const TokenSpan next = is_last ? text.last(0) : paragraphs[at + 1].lines[0];
    paragraphs[at].after = between(paragraphs[at].lines.back(), next);
    paragraphs[at].before =
        at == 0 ? between(text.first(0), paragraphs[0].lines[0]) : paragraphs[at - 1].after;
  }
  return paragraphs;
}

}  // namespace knight::detail::pasted
