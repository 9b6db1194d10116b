#include "check_table/table_reader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>

#include "cli/error.hpp"
#include "cli/number.hpp"
#include "input/line_reader.hpp"
#include "input/source.hpp"
#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

constexpr std::size_t most_list_lines = 10'000;

int take_side(std::string_view& text, std::string_view what) {
  const std::size_t size =
      std::min({text.find_first_of(separators), text.find_first_of("X*"), text.size()});
  const int side = parse_positive(what, text.substr(0, size), lettered_max_side);
  text.remove_prefix(size);
  skip(text, separators);
  return side;
}

/// The squares of a tour may stand in fields of their own, but any other field might be a note.
std::string take_answer(std::string_view text) {
  if (text.empty()) {
    throw Error("the answer is missing");
  }
  std::string_view rest = text;
  const std::string_view word = take_word(rest);
  if (skip(rest, separators).empty() && word.find_first_of("([>") == std::string_view::npos) {
    // If it is no answer, the diagnosis will say why.
    return std::string(same_but_for_case(word, no_tour_text) ? no_tour_text : word);
  }
  try {
    if (const Tour squares = parse_squares(text); !squares.empty()) {
      return answer_text(squares);
    }
  } catch (const std::invalid_argument&) {
    // Its message would be about squares, and this may be none.
  }
  throw Error(quote(text) + " is more than a tour or 'impossible'; give three fields");
}

/// Whether two numbers stand side by side with more after them, as in "Board 3x4: no tour".
bool has_board_and_more(std::string_view text) {
  std::string spaced(text);
  std::ranges::replace_if(
      spaced, [](char c) { return c == 'X' || c == '*' || c == '(' || c == ')'; }, ' ');
  std::string_view rest = spaced;
  int numbers_in_a_row = 0;
  while (numbers_in_a_row < 2 && !skip(rest, separators).empty()) {
    numbers_in_a_row = std::ranges::all_of(take_word(rest), is_digit) ? numbers_in_a_row + 1 : 0;
  }
  return !skip(rest, separators).empty();
}

/// A title or the names of the columns, and not an entry in another form, or with a slip.
bool is_header(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(separators) + 1);
  const std::string_view last = text.substr(text.find_last_of(separators) + 1);
  const bool ends_as_entry = (same_but_for_case(last, no_tour_text) || is_list_of_squares(last)) &&
                             text.find_first_of("0123456789") < text.size() - last.size();
  const bool has_entry_inside = has_board_and_more(text);
  skip(text, "([{+-");
  const bool begins_as_entry = !text.empty() && is_digit(text[0]);
  return !begins_as_entry && !ends_as_entry && !has_entry_inside;
}

}  // namespace

std::vector<ListedAnswer> read_listed_table(const std::string& path) {
  LineReader lines(open_source(path, "lines of 'p q answer'"));
  std::vector<ListedAnswer> entries;
  bool has_scenario = false;
  std::string why_no_entry = "the list is empty; give lines of 'p q answer'";
  const auto refusal = [&](const std::string& cause) {
    return Error(source_name(path) + ": " +
                 (has_scenario && entries.empty()
                      ? "this is a judge's output, which names no boards; 'knight check INPUT "
                        "OUTPUT' judges it"
                      : cause));
  };
  while (const std::optional<std::string> line = lines.next()) {
    std::string upper = in_capitals(with_ascii_twins(*line));
    std::ranges::replace(upper, ':', ' ');  // As in "4x3: A1B3...".
    std::ranges::replace(upper, '=', ' ');
    std::string_view text = upper;
    skip(text, separators);
    has_scenario = has_scenario || without_blanks(text).starts_with("SCENARIO#");
    try {
      if (lines.overflowed() || lines.number() > most_list_lines) {
        throw Error(fmt::format("a list has at most {} lines of {} bytes", most_list_lines,
                                LineReader::max_line));
      }
      if (text.empty() || (entries.empty() && is_header(text))) {
        // If no entry follows, this was one, in another form.
        if (std::ranges::any_of(text, is_digit) || same_but_for_case(text, no_tour_text)) {
          why_no_entry = fmt::format(
              "line {}: {} does not begin with p and q; give lines of 'p q answer', in that order",
              lines.number(), quote(*line));
        }
        continue;
      }
      const int rows = take_side(text, "p (rows)");
      skip(text, "X* ");
      const int columns = take_side(text, "q (columns)");
      entries.push_back({lines.number(), {rows, columns}, take_answer(text)});
    } catch (const Error& error) {
      throw refusal(fmt::format("line {}: {}", lines.number(), error.what()));
    }
  }
  if (entries.empty()) {
    throw refusal(why_no_entry);
  }
  return entries;
}

}  // namespace knight::detail
