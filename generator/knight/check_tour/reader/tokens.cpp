#include "check_tour/reader/tokens.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <iterator>

namespace knight::detail::pasted {
namespace {

/// Cuts `tokens` between any two that are `apart`.
std::vector<TokenSpan> split(TokenSpan tokens, bool (*apart)(const Token&, const Token&)) {
  std::vector<TokenSpan> parts;
  std::size_t first = 0;
  for (std::size_t end = 1; end <= tokens.size(); ++end) {
    if (end == tokens.size() || apart(tokens[end - 1], tokens[end])) {
      parts.push_back(tokens.subspan(first, end - first));
      first = end;
    }
  }
  return parts;
}

}  // namespace

std::vector<TokenSpan> lines_of(TokenSpan tokens) {
  return split(tokens, [](const Token& a, const Token& b) { return a.line != b.line; });
}

std::vector<TokenSpan> rows_of(TokenSpan tokens) {
  std::vector<TokenSpan> rows = split(tokens, [](const Token& a, const Token& b) {
    return is_cell(a) != is_cell(b) || (is_cell(b) && (b.after != Token::nothing || b.begins_row));
  });
  std::erase_if(rows, [](TokenSpan row) { return !is_cell(row[0]); });
  return rows;
}

bool has_wider_gap_above(Rows rows, std::size_t at) {
  const auto gap_above = [rows](std::size_t place) {
    const bool exists = place > 0 && place < rows.size();
    return exists ? std::max(1, rows[place][0].line - rows[place - 1].back().line) : INT_MAX;
  };
  const int usual = rows.size() == 2 ? 1 : std::min(gap_above(at - 1), gap_above(at + 1));
  return gap_above(at) > usual;
}

std::size_t count_of(TokenSpan tokens, bool (*is_wanted)(const Token&)) {
  return static_cast<std::size_t>(std::ranges::count_if(tokens, is_wanted));
}

Tokens values_in(TokenSpan tokens) { return values_in(Rows(&tokens, 1)); }

Tokens values_in(Rows rows) {
  Tokens values;
  for (const TokenSpan row : rows) {
    std::ranges::copy_if(row, std::back_inserter(values), is_value);
  }
  return values;
}

std::string at_line(int line, std::string_view cause) {
  return fmt::format("line {}: {}", line, cause);
}

void refuse(int line, std::string_view cause) { throw Unclear(at_line(line, cause)); }

}  // namespace knight::detail::pasted
