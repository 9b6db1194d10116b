// Which lines of a text belong to its list.
#include <algorithm>
#include <iterator>
#include <utility>

#include "pasted/list.hpp"

namespace knight::pasted {
namespace {

/// Whether a line with a word is a part of the tour with a note, rather than a title: it has more
/// data than titles do, or it begins with a square's name or with two numbers.
bool is_annotated(TokenSpan line) {
  constexpr int most_in_title = 16;
  constexpr int most_names_in_title = 3;
  const TokenSpan lead(line.begin(), std::ranges::find_if(line, is_word));
  const auto is_short_name = [](const Token& token) {
    return is_name(token) && token.column < lettered_max_side;
  };
  const auto are_numbers = [](const Token& a, const Token& b) {
    return is_number(a) && is_number(b);
  };
  return std::ranges::count_if(line, is_data) > most_in_title ||
         std::ranges::count_if(line, is_short_name) > most_names_in_title ||
         std::ranges::any_of(lead, is_short_name) ||
         std::ranges::adjacent_find(lead, are_numbers) != lead.end();
}

/// What follows `Path:`, or prompts that were answered unseen.
TokenSpan after_labels(TokenSpan line) {
  TokenSpan rest = line;
  for (const TokenSpan part :
       split(line, [](const Token&, const Token& b) { return b.after_label; })) {
    if (part.size() == rest.size() || std::ranges::none_of(part, is_word) || is_annotated(part)) {
      break;
    }
    rest = rest.subspan(part.size());
  }
  return rest;
}

}  // namespace

Text find_body(TokenSpan tokens) {
  Text text;
  int title_line = 0;
  int verb = 0;
  bool has_list = false;  // Lone numbers before or apart from one are counters or answers.
  for (const TokenSpan line : split(tokens, on_two_lines)) {
    const TokenSpan rest = after_labels(line);
    const bool has_word = std::ranges::any_of(rest, is_word);
    const auto data = std::ranges::count_if(rest, is_value);
    const bool is_count = data == 1 && std::ranges::none_of(rest, is_name);
    if (data == 0 || (rest.size() < line.size() && data < 3) || (has_word && !is_annotated(rest)) ||
        (is_count && title_line != 0 && has_list)) {
      std::ranges::copy_if(line, std::back_inserter(text.titles), is_value);
      const bool is_inside = !text.body.empty() && !std::ranges::all_of(line, is_filler);
      title_line = title_line == 0 && is_inside ? line[0].line : title_line;
      continue;
    }
    if (!is_count && !std::exchange(has_list, true) &&
        (text.body.size() <= 3 || std::ranges::is_sorted(text.body, {}, &Token::value))) {
      text.body.clear();
      title_line = 0;
    }
    text.interruption = title_line;
    // In a trace, "Undo (1, 2)" is not what "Visit (1, 2)" is.
    const int new_verb = rest[0].kind == Token::recurring_word && !is_count ? rest[0].value : 0;
    if (has_word || (verb != 0 && new_verb != 0 && new_verb != verb)) {
      text.doubtful_line = line[0].line;
    }
    verb = new_verb;
    std::ranges::copy_if(rest, std::back_inserter(text.body), is_value);
  }
  return text;
}

}  // namespace knight::pasted
