#include "check_tour/reader/tables.hpp"

#include <algorithm>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <set>
#include <utility>

#include "check_tour/reader/evidence.hpp"

namespace knight::detail::pasted {
namespace {

using Cells = std::vector<Token*>;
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

/// Leaves out the rows of frame marks and the columns of fillers, if no cell is such a mark too.
/// The result is a view of `cells`.
Table table_of(const std::vector<TokenSpan>& rows, Cells& cells) {
  const std::size_t width = rows[0].size();
  std::vector<bool> is_frame_column(width, true);
  std::vector<TokenSpan> inner_rows;
  for (const TokenSpan row : rows) {
    if (!std::ranges::all_of(row, is_frame_mark)) {
      inner_rows.push_back(row);
    }
  }
  for (const TokenSpan row : inner_rows) {
    for (std::size_t column = 0; column < width; ++column) {
      is_frame_column[column] = is_frame_column[column] && row[column].kind == Token::filler;
    }
  }
  std::set<TextId> marks_in_cells;
  for (const TokenSpan row : inner_rows) {
    for (std::size_t column = 0; column < width; ++column) {
      if (!is_frame_column[column] && is_frame_mark(row[column])) {
        marks_in_cells.insert(row[column].text);
      }
    }
  }
  const auto may_be_cell = [&marks_in_cells](const Token& token) {
    return !is_frame_mark(token) || marks_in_cells.contains(token.text);
  };
  std::size_t height = 0;
  for (const TokenSpan row : rows) {
    if (std::ranges::none_of(row, may_be_cell)) {
      continue;
    }
    ++height;
    for (std::size_t column = 0; column < width; ++column) {
      if (!is_frame_column[column] || may_be_cell(inner_rows[0][column])) {
        cells.push_back(&row[column]);
      }
    }
  }
  const std::size_t columns = height == 0 ? 0 : cells.size() / height;
  return {cells, columns, height, columns};
}

Table part_of(const Table& stack, std::size_t first_row, std::size_t rows) {
  return without_row_labels(
      {stack.cells.subspan(first_row * stack.stride), stack.stride, rows, stack.columns});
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

/// The heights that the grids in a stack may have, the likeliest first.
std::vector<std::size_t> likely_heights(const Table& stack, std::optional<Board> size) {
  std::size_t ones = 0;
  int highest = 0;
  stack.each_cell([&](const Token& cell, Square /*square*/) {
    if (is_number(cell)) {
      ones += cell.value == 1 ? 1U : 0U;
      highest = std::max(highest, cell.value);
    }
  });
  std::vector<std::size_t> heights;
  for (const std::size_t height :
       {static_cast<std::size_t>(size ? size->rows : 0),
        stack.rows / std::max<std::size_t>(ones, 1), stack.columns, stack.columns - 1,
        (static_cast<std::size_t>(highest) + 1) / stack.columns, stack.rows}) {
    const bool divides = height >= fewest_to_stand_out && stack.rows % height == 0;
    if ((divides || height == stack.rows) && std::ranges::count(heights, height) == 0) {
      heights.push_back(height);
    }
  }
  return heights;
}

bool is_full_and_flawless(const Table& table, const Census& census) {
  return census.is_flawless() && census.distinct + 1 >= table.size();
}

/// Keeps the first of the cuts with the most evidence.
class BestCut {
 public:
  void try_cuts_of(const Table& stack, std::optional<Board> size) {
    if (stack.size() == 0) {
      return;
    }
    if (Cut cut = cut_at_wider_gaps(stack); cut.size() > 1) {
      offer(std::move(cut));
    }
    for (const std::size_t height : likely_heights(stack, size)) {
      Cut cut;
      for (std::size_t row = 0; row < stack.rows && !is_flawless_; row += height) {
        cut.push_back(part_of(stack, row, height));
      }
      offer(std::move(cut));
    }
  }

  /// A line above or below a flawless grid may have its width by chance, as "4 x 3" has.
  void try_without_outer_rows(const Table& stack) {
    for (const std::size_t first : {1U, 0U}) {
      if (stack.rows > fewest_to_stand_out && stack.columns >= fewest_to_stand_out &&
          !is_flawless_) {
        const Table table = part_of(stack, first, stack.rows - 1);
        if (is_full_and_flawless(table, census_of(table))) {
          offer({table});
        }
      }
    }
  }

  [[nodiscard]] const Cut& tables() const { return best_; }

 private:
  void offer(Cut cut) {
    if (is_flawless_) {
      return;
    }
    std::int64_t worth = 0;
    bool is_flawless = true;
    for (const Table& table : cut) {
      const Census census = census_of(table);
      worth += static_cast<std::int64_t>(2 * census.links);
      worth -= static_cast<std::int64_t>(census.surplus);
      is_flawless = is_flawless && is_full_and_flawless(table, census);
    }
    if (best_.empty() || worth > worth_) {
      best_ = std::move(cut);
      worth_ = worth;
      is_flawless_ = is_flawless;
    }
  }

  Cut best_;
  std::int64_t worth_ = 0;
  bool is_flawless_ = false;  // Full grids with no fault, which no other cut can beat.
};

/// `first_row`, if it is not empty, stands after a prompt and may be no part of the stack.
void visit_stack(TokenSpan first_row, std::vector<TokenSpan> rows, std::optional<Board> size,
                 const std::function<void(const Table&)>& visit) {
  BestCut best;
  Cells cells;
  Cells more_cells;
  const Table plain = table_of(rows, cells);
  if (!first_row.empty()) {
    rows.insert(rows.begin(), first_row);
    best.try_cuts_of(table_of(rows, more_cells), size);
  }
  best.try_cuts_of(plain, size);
  best.try_without_outer_rows(plain);
  std::ranges::for_each(best.tables(), visit);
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
      visit_stack(may_begin_above && width > 1 ? above.cells.last(width) : TokenSpan{},
                  std::move(stack), size, visit);
    }
  }
}

}  // namespace knight::detail::pasted
