#include "check_tour/reader/json.hpp"

#include <algorithm>
#include <array>
#include <cstddef>
#include <map>
#include <utility>

namespace knight::detail::reader {
namespace {

constexpr std::array field_names{id_of("rows"),    id_of("columns"), id_of("holes"),
                                 id_of("outcome"), id_of("tour"),    id_of("reason")};

/// Each field's value runs up to the next field, and may have other text at its end.
using Fields = std::map<TextId, TokenSpan>;

bool is_field(const Token& token) {
  return token.is_key && std::ranges::count(field_names, token.text) > 0;
}

TokenSpan numbers_of(TokenSpan value) {
  return {value.begin(), std::ranges::find_if_not(value, is_number)};
}

Tour squares_of_value(TokenSpan value) {
  const TokenSpan numbers = numbers_of(value);
  Tour squares;
  for (std::size_t at = 0; at + 1 < numbers.size(); at += 2) {
    squares.push_back({numbers[at + 1].value, numbers[at].value});
  }
  return squares;
}

/// A string has no line end in it, and all other values are numbers.
void claim_value(TokenSpan value) {
  for (Token& token : value) {
    if (is_number(value[0]) ? !is_number(token) : token.line != value[0].line) {
      return;
    }
    token.is_claimed = true;
  }
}

void read_object(Fields fields, const Expected& expected, std::vector<Reading>& found) {
  const TokenSpan rows = numbers_of(fields[id_of("rows")]);
  const TokenSpan columns = numbers_of(fields[id_of("columns")]);
  const TokenSpan outcome = fields[id_of("outcome")];
  const TokenSpan tour = numbers_of(fields[id_of("tour")]);
  if (rows.empty() || columns.empty() || outcome.empty()) {
    return;
  }
  for (const auto& [name, value] : fields) {
    claim_value(value);
  }
  if (tour.empty()) {
    return;
  }
  if (tour.size() % 2 != 0 || rows[0].value < 1 || columns[0].value < 1) {
    refuse(tour[0].line, "this JSON needs a board, and a tour of [row, column] pairs");
  }
  Reading reading;
  reading.form = Form::json;
  reading.first_line = tour[0].line;
  reading.last_line = tour.back().line;
  reading.path = squares_of_value(tour);
  for (std::size_t at = 0; at < tour.size(); at += 2) {
    reading.lines.push_back(tour[at].line);
  }
  const Board board{rows[0].value, columns[0].value};
  Tour holes = expected.allows_marked_holes ? squares_of_value(fields[id_of("holes")]) : Tour{};
  holes.insert(holes.end(), expected.holes.begin(), expected.holes.end());
  std::erase_if(holes, [board](Square hole) { return !contains(board, hole); });
  put_in_order(holes);
  reading.puzzle = {board, holes};
  // Of a faulty path it has only the legal part, which may be a whole tour.
  if (outcome.size() > 2 && outcome[0].text == id_of("not") && outcome[2].text == id_of("tour")) {
    reading.fault = at_line(outcome[0].line, "the JSON says that a fault follows its last square");
  }
  found.push_back(std::move(reading));
}

}  // namespace

void find_json(TokenSpan text, const Expected& expected, std::vector<Reading>& found) {
  Fields fields;
  auto field = std::ranges::find_if(text, is_field);
  while (field != text.end()) {
    const auto next = std::find_if(field + 1, text.end(), is_field);
    if (field->after_brace) {
      read_object(std::exchange(fields, {}), expected, found);
    }
    fields[field->text] = {field + 1, next};
    field = next;
  }
  read_object(fields, expected, found);
}

}  // namespace knight::detail::reader
