#include "check_tour/reader/noise.hpp"

#include <algorithm>
#include <functional>

#include "check_tour/reader/likeness.hpp"
#include "check_tour/reader/paragraphs.hpp"

namespace knight::detail::pasted {
namespace {

bool is_in_order(TokenSpan numbers) {
  return std::ranges::is_sorted(numbers, {}, &Token::value) ||
         std::ranges::is_sorted(numbers, std::greater{}, &Token::value);
}

/// Whether the numbers are those of a grid, whatever has become of its rows.
bool resembles_grid(TokenSpan numbers) {
  const Census census = census_of(numbers);
  constexpr std::size_t fewest_numbers = 2 * smallest_tour / 3;  // It may have lost a row.
  const bool has_few_gaps = 4 * census.followed >= 3 * census.distinct;
  return census.distinct >= fewest_numbers && census.is_mostly_distinct() && has_few_gaps &&
         !is_in_order(numbers);
}

/// Rows are far from a grid only if they count, are small and repeat, or are very large.
bool may_be_rows_of_grid(TokenSpan numbers) {
  constexpr int very_large = 1000;
  const Census census = census_of(numbers);
  const bool counts_moves = census.may_count_moves() && !census.is_mostly_distinct();
  const bool are_figures = census.highest > very_large && !census.is_mostly_consecutive();
  const bool counts = 2 * numbers.size() >= smallest_tour && is_in_order(numbers);
  return census.count > 0 && !counts_moves && !are_figures && !counts;
}

/// Whether a number labels this row of `text`, as in "Row 1:" or "Tour 2:".
bool has_numbered_label(TokenSpan row, TokenSpan text) {
  const TokenSpan before = between(text.first(0), row);
  return row[0].after == Token::label && !before.empty() && is_number(before.back()) &&
         before.back().line == row[0].line;
}

/// Successive rows of `text` that are all wide, or all a lone number.
void refuse_rows(Rows rows, TokenSpan text, Margins margins) {
  const Tokens numbers = values_in(rows);
  if (resembles_grid(numbers)) {
    refuse(numbers[0].line, "the numbers are neither one grid nor pairs; are there blank cells?");
  }
  for (const TokenSpan row : rows) {
    const int line = row[0].line;
    const bool is_bare = !row[0].in_prose && count_of(row, is_number) >= fewest_to_stand_out;
    const bool is_near_grid = line <= margins.last_near_above ||
                              (margins.first_near_below > 0 && line >= margins.first_near_below);
    if (is_bare && is_near_grid) {
      refuse(line, "this may be a title, or a row with blank cells");
    }
  }
  // One row is a remark, unless it is as wide as the grid, or may begin a further grid.
  const bool may_begin_grid =
      margins.follows_grid && (!rows[0][0].in_prose || has_numbered_label(rows[0], text));
  const bool is_remark =
      rows.size() == 1 && rows[0].size() != margins.grid_width && !may_begin_grid;
  if (rows[0].size() > 1 && !is_remark && may_be_rows_of_grid(numbers)) {
    refuse(numbers[0].line, "these numbers may be a grid with a part missing, or blank cells");
  }
}

/// Rows of words with digits, such as 1.5 or 7th, may be a path in a form that is not read.
void refuse_odd_words(TokenSpan text) {
  std::size_t run = 0;
  for (const TokenSpan line : lines_of(text)) {
    const auto odd =
        static_cast<std::size_t>(std::ranges::count(line, Token::odd_word, &Token::kind));
    run = odd >= fewest_to_stand_out && 2 * odd > line.size() ? run + odd : 0;
    if (run >= smallest_tour) {
      refuse(line[0].line, "no tour was found among these numbers and words");
    }
  }
}

}  // namespace

void refuse_broken_grids(TokenSpan text, Margins margins) {
  refuse_odd_words(text);
  constexpr int widest_row_gap = 2;  // A rule or an empty line may part the rows.
  std::vector<TokenSpan> run;
  for (const TokenSpan row : rows_of(text)) {
    const bool is_wide = row.size() >= fewest_to_stand_out && count_of(row, is_number) > 0 &&
                         !are_labels(row) && !is_picture_line(row) &&
                         !(row.size() == 3 && row[1].kind == Token::mark);
    const bool is_lone = row.size() == 1 && is_number(row[0]) && !row[0].in_prose;
    if (!is_wide && !is_lone) {
      continue;
    }
    if (!run.empty() && (is_lone != (run[0].size() == 1) ||
                         row[0].line > run.back().back().line + widest_row_gap)) {
      refuse_rows(run, text, margins);
      run.clear();
    }
    run.push_back(row);
  }
  if (!run.empty()) {
    refuse_rows(run, text, margins);
  }
}

void refuse_begun_list(TokenSpan text, Board extent) {
  const Tokens values = values_in(text);
  if (begins_as_list(values, extent)) {
    refuse(values[0].line, "this may be a path that breaks off, or other numbers");
  }
}

void refuse_broken_list(TokenSpan text) {
  const Tokens values = values_in(text);
  if (resembles_list(values) || has_long_run(values)) {
    refuse(values[0].line, "these may be the squares of a path, but cannot be read as one list");
  }
}

}  // namespace knight::detail::pasted
