#include "check_tour/reader/tables.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <functional>
#include <numeric>
#include <set>
#include <utility>

#include "check_tour/reader/evidence.hpp"

namespace knight::detail::reader {
namespace {

using Cut = std::vector<Table>;  // Of a stack of rows into tables.

bool is_frame_mark(const Token& cell) {
  return cell.kind == Token::filler || cell.kind == Token::blank;
}

/// Whether the cells count by one, which neighbours in a path never do.
bool is_column_labels(TokenSpan cells) {
  std::size_t labels = 0;
  int last = 0;
  int direction = 0;
  for (const Token& cell : cells) {
    if (is_frame_mark(cell)) {
      continue;
    }
    const int step = cell.value - last;
    if (labels > 0 && (std::abs(step) != 1 || step == -direction)) {
      return false;
    }
    direction = labels > 0 ? step : 0;
    last = cell.value;
    ++labels;
  }
  return labels >= fewest_to_stand_out && labels + 2 >= cells.size();
}

Row longest_row_in(TokenSpan group) {
  Row row;
  std::size_t begin = 0;
  for (std::size_t at = 0; at < group.size(); ++at) {
    if (!is_free_cell(group[at])) {
      row.has_word = true;
      begin = at + 1;
      continue;
    }
    if (group[at].after_label) {
      begin = at;
    }
    if (at + 1 - begin >= row.cells.size()) {
      row.cells = group.subspan(begin, at + 1 - begin);
      row.follows_word = begin > 0;
    }
  }
  return is_column_labels(row.cells) ? Row{.cells = {}, .has_word = true} : row;
}

/// 1 or -1 if the column counts up or down, and otherwise 0.
int direction_of_labels(const Table& table, std::size_t column) {
  if (table.rows == 1) {  // As in "1 | 1 . ."
    const bool has_bar = table.at(0, 1).punctuation == id_of("|");
    return column == 0 && table.at(0, 0).value == 1 && has_bar ? 1 : 0;
  }
  const int step = table.at(1, column).value - table.at(0, column).value;
  for (std::size_t row = 1; row < table.rows; ++row) {
    const int above = table.at(row - 1, column).value;
    const int below = table.at(row, column).value;
    if (std::abs(step) != 1 || below - above != step || std::min(above, below) < 0) {
      return 0;
    }
  }
  return step;
}

Table without_row_labels(Table table) {
  for (const bool is_left : {true, false}) {
    const std::size_t column = is_left ? 0 : table.columns - 1;
    if (const int direction = table.columns > 1 ? direction_of_labels(table, column) : 0) {
      table.cells = table.cells.subspan(is_left ? 1 : 0);
      --table.columns;
      table.has_row_labels = true;
      table.row_1_last = direction < 0;
    }
  }
  return table;
}

/// Of rows or columns, by whether each is all marks. Marks along one edge and nowhere else are no
/// frame: they may be squares that were not visited.
bool is_one_sided(const std::vector<bool>& is_marks) {
  return !is_marks.empty() && is_marks.front() != is_marks.back() &&
         (std::ranges::is_sorted(is_marks) || std::ranges::is_sorted(is_marks, std::greater{}));
}

bool is_all_marks(TokenSpan row) { return std::ranges::all_of(row, is_frame_mark); }

/// Of all the rows, or of those between two empty lines.
bool has_one_sided_rows(const std::vector<TokenSpan>& rows) {
  // Blanks between bars are no squares of a grid that has no bars.
  const bool has_bars = std::ranges::any_of(rows, [](TokenSpan row) {
    return row.back().punctuation == id_of("|") && is_number(row.back());
  });
  std::vector<bool> all;
  std::vector<bool> paragraph;
  for (const TokenSpan row : rows) {
    if (row[0].after_empty_line && !is_one_sided(paragraph)) {
      paragraph.clear();
    } else if (row[0].after_empty_line) {
      return true;
    }
    paragraph.push_back(is_all_marks(row) && (has_bars || row[0].kind != Token::blank));
    all.push_back(paragraph.back());
  }
  return is_one_sided(paragraph) || is_one_sided(all);
}

/// Leaves out the rows of frame marks and the columns of fillers, unless a cell is such a mark too.
/// The result is a view of `cells`.
Table table_of(const std::vector<TokenSpan>& rows, std::vector<Token*>& cells) {
  std::vector<TokenSpan> inner = rows;
  std::erase_if(inner, is_all_marks);
  std::vector<std::size_t> columns;
  std::vector<bool> is_fillers;
  bool has_frame = !has_one_sided_rows(rows);
  for (std::size_t column = 0; column < rows[0].size(); ++column) {
    const auto is_filler = [column](TokenSpan row) { return row[column].kind == Token::filler; };
    const auto is_mark = [column](TokenSpan row) { return is_frame_mark(row[column]); };
    is_fillers.push_back(std::ranges::all_of(inner, is_filler));
    if (!is_fillers.back()) {
      columns.push_back(column);
      has_frame = has_frame && std::ranges::none_of(inner, is_mark);
    }
  }
  // As in "- [1, 4, 7, 10]".
  const bool has_bullets =
      rows[0].size() > 2 && rows[0][1].after_bracket && !rows[0][2].after_bracket;
  if (!has_frame || columns.empty() || (is_one_sided(is_fillers) && !has_bullets)) {
    inner = rows;
    columns.resize(rows[0].size());
    std::iota(columns.begin(), columns.end(), std::size_t{0});
  }
  for (const TokenSpan row : inner) {
    for (const std::size_t column : columns) {
      cells.push_back(&row[column]);
    }
  }
  return {cells, columns.size(), inner.size(), columns.size()};
}

Table part_of(const Table& stack, std::size_t first_row, std::size_t height) {
  return without_row_labels(
      {stack.cells.subspan(first_row * stack.stride), stack.stride, height, stack.columns});
}

Cut cut_at_wider_gaps(const Table& stack) {
  const auto gap_above = [&stack](std::size_t row) {
    return stack.at(row, 0).line - stack.at(row - 1, 0).line;
  };
  int usual = INT_MAX;
  for (std::size_t row = 1; row < stack.rows; ++row) {
    usual = std::min(usual, gap_above(row));
  }
  Cut cut;
  std::size_t first = 0;
  for (std::size_t row = 1; row <= stack.rows; ++row) {
    if (row == stack.rows || gap_above(row) > usual) {
      cut.push_back(part_of(stack, first, row - first));
      first = row;
    }
  }
  return cut;
}

/// Adds the ways in which a stack of rows may be one or more grids, the likeliest first.
void add_cuts(const Table& stack, std::optional<Board> size, std::vector<Cut>& cuts) {
  if (Cut cut = cut_at_wider_gaps(stack); cut.size() > 1) {
    cuts.push_back(std::move(cut));
  }
  const auto is_one = [](const Token* cell) { return is_number(*cell) && cell->value == 1; };
  const auto ones = static_cast<std::size_t>(std::ranges::count_if(stack.cells, is_one));
  const std::array heights{static_cast<std::size_t>(size ? size->rows : 0),
                           stack.rows / std::max<std::size_t>(ones, 1),
                           stack.columns,
                           stack.columns - 1,
                           (census_of(stack).highest + 1) / stack.columns,
                           stack.rows};
  std::set<std::size_t> tried;
  for (const std::size_t height : heights) {
    const bool divides = height >= fewest_to_stand_out && stack.rows % height == 0;
    if ((divides || height == stack.rows) && tried.insert(height).second) {
      Cut& cut = cuts.emplace_back();
      for (std::size_t row = 0; row < stack.rows; row += height) {
        cut.push_back(part_of(stack, row, height));
      }
    }
  }
  if (stack.rows > fewest_to_stand_out && stack.columns >= fewest_to_stand_out) {
    // A line above or below a full grid may have its width by chance, as "4 x 3" has.
    for (const Table& table :
         {part_of(stack, 1, stack.rows - 1), part_of(stack, 0, stack.rows - 1)}) {
      if (const Census census = census_of(table);
          census.is_flawless() && census.distinct + 1 >= table.size()) {
        cuts.push_back({table});
      }
    }
  }
}

std::int64_t evidence_for(const Cut& cut) {
  std::int64_t evidence = 0;
  for (const Table& table : cut) {
    const Census census = census_of(table);
    evidence +=
        static_cast<std::int64_t>(2 * census.links) - static_cast<std::int64_t>(census.surplus);
  }
  return evidence;
}

/// `first_row`, if it is not empty, stands after a prompt and may be no part of the stack.
void visit_stack(TokenSpan first_row, const std::vector<TokenSpan>& rows, std::optional<Board> size,
                 const std::function<void(const Table&)>& visit) {
  std::vector<Cut> cuts;
  std::vector<Token*> cells;
  std::vector<Token*> more_cells;
  if (!first_row.empty()) {
    std::vector<TokenSpan> more_rows{first_row};
    more_rows.insert(more_rows.end(), rows.begin(), rows.end());
    add_cuts(table_of(more_rows, more_cells), size, cuts);
  }
  add_cuts(table_of(rows, cells), size, cuts);
  std::vector<std::int64_t> evidence(cuts.size());
  std::ranges::transform(cuts, evidence.begin(), evidence_for);
  const auto best = std::ranges::max_element(evidence) - evidence.begin();
  std::ranges::for_each(cuts[static_cast<std::size_t>(best)], visit);
}

/// Takes out the rules between rows, which have no number and are not as wide as a row.
void drop_rules(std::vector<Row>& rows) {
  std::set<std::size_t> widths;
  for (const Row& row : rows) {
    if (std::ranges::any_of(row.cells, is_number)) {
      widths.insert(row.cells.size());
    }
  }
  std::erase_if(rows, [&widths](const Row& row) {
    const bool is_numberless = std::ranges::none_of(row.cells, is_number);
    return !row.has_word && is_numberless &&
           (!widths.contains(row.cells.size()) || row.cells.size() == 1);
  });
}

}  // namespace

Census census_of(const Table& table) {
  constexpr Square nowhere{-9, -9};
  std::vector<Square> place_of(table.size() + 1, nowhere);
  Census census;
  table.each_cell([&](const Token& cell, Square square) {
    if (!is_number(cell) || cell.value < 1) {
      return;
    }
    const auto number = static_cast<std::size_t>(cell.value);
    census.highest = std::max(census.highest, number);
    if (number > table.size() || place_of[number] != nowhere) {
      ++census.surplus;
    } else {
      place_of[number] = square;
      ++census.distinct;
    }
  });
  census.links = count_moves(place_of);
  return census;
}

std::vector<Row> rows_of(TokenSpan text, RowEnd row_end) {
  std::vector<Row> rows;
  std::size_t first = 0;
  for (std::size_t end = 1; end <= text.size(); ++end) {
    const bool is_end =
        end == text.size() ||
        (row_end == RowEnd::line ? text[end].line != text[first].line : text[end].after_bracket);
    if (!is_end) {
      continue;
    }
    const Row row = longest_row_in(text.subspan(first, end - first));
    // Of the lines without cells, the first is enough to part two stacks.
    if (!row.cells.empty() || rows.empty() || !rows.back().cells.empty()) {
      rows.push_back(row);
    }
    first = end;
  }
  return rows;
}

void each_table(TokenSpan text, RowEnd row_end, std::optional<Board> size,
                const std::function<void(const Table&)>& visit) {
  std::vector<Row> rows = rows_of(text, row_end);
  drop_rules(rows);
  std::size_t end = 0;
  while (end < rows.size()) {
    const Row first = rows[end];
    const Row above = end > 0 ? rows[end - 1] : Row{};
    const std::size_t width = first.cells.size();
    std::vector<TokenSpan> stack;
    while (end < rows.size() && rows[end].cells.size() == width &&
           rows[end].follows_word == first.follows_word) {
      stack.push_back(rows[end++].cells);
    }
    if (width > 0) {
      const bool may_begin_above = (above.follows_word || row_end == RowEnd::bracket) &&
                                   above.cells.size() >= width && !above.cells.back().is_claimed;
      visit_stack(may_begin_above && width > 1 ? above.cells.last(width) : TokenSpan{}, stack, size,
                  visit);
    }
  }
}

}  // namespace knight::detail::reader
