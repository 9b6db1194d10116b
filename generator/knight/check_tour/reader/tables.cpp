#include "check_tour/reader/tables.hpp"

#include <algorithm>
#include <utility>

#include "check_tour/reader/likeness.hpp"

namespace knight::detail::pasted {
namespace {

bool is_rule(TokenSpan row) { return std::ranges::all_of(row, is_filler); }

/// Column labels, a size such as `8 x 8`, and a number or two among words are no rows.
bool may_be_row(TokenSpan row, TokenSpan text) {
  if (row.size() < fewest_to_stand_out) {
    const TokenSpan rest = between(row, text.last(0));
    const bool numbers_next_row = row.size() == 1 && !rest.empty() && rest[0].line == row[0].line;
    return !row[0].in_prose && !numbers_next_row;
  }
  const bool is_size = row.size() == 3 && row[1].kind == Token::mark && row[0].value > 0 &&
                       row[2].value > 0 && (row[0].in_prose || row.data() == text.data());
  return !is_size && !are_labels(row);
}

/// Only rules may stand between two rows, and beside a row, words or its number. A prompt or a
/// label before a row begins a table, unless the row above has words too.
bool is_next_row(TokenSpan above, TokenSpan row) {
  const auto is_harmless = [above, row](const Token& token) {
    const bool is_beside = token.line == above.back().line || token.line == row[0].line;
    return is_filler(token) || (is_beside && (token.in_prose || &token + 1 == row.data()));
  };
  const TokenSpan gap = between(above, row);
  const bool follows_prompt = !above[0].in_prose && std::ranges::any_of(gap, is_any_word);
  const bool follows_query = above[0].after == Token::call && !row[0].in_prose;
  return row.size() == above.size() && !follows_prompt && !follows_query &&
         std::ranges::all_of(gap, is_harmless);
}

/// Fillers that stand alike in every row and from either end are a frame, and then so are lines of
/// them between all rows. Any others are cells. Gives the places in a row that are no frame.
std::vector<std::size_t> remove_frame(std::vector<TokenSpan>& rows) {
  const TokenSpan model = *std::ranges::find_if_not(rows, is_rule);
  const auto is_alike = [model](TokenSpan row) {
    return std::ranges::equal(row.begin(), row.end(), model.rbegin(), model.rend(), {}, is_filler,
                              is_filler);
  };
  const auto alike = std::ranges::count_if(rows, is_alike);
  const auto rules = std::ranges::count_if(rows, is_rule);
  const bool rules_alternate = std::ranges::adjacent_find(rows, {}, is_rule) == rows.end();
  const bool is_framed =
      alike > 1 && alike + rules == std::ssize(rows) && (rules == 0 || rules_alternate);
  if (is_framed) {
    std::erase_if(rows, is_rule);
  }
  std::vector<std::size_t> columns;
  for (std::size_t at = 0; at < model.size(); ++at) {
    if (!is_framed || !is_filler(model[at])) {
      columns.push_back(at);
    }
  }
  return columns;
}

Tokens column_of(Rows rows, std::size_t place) {
  Tokens column;
  for (const TokenSpan row : rows) {
    column.push_back(row[place]);
  }
  return column;
}

bool has_labels_at(Rows rows, std::size_t place) {
  return is_number(rows[0][place]) && are_labels(column_of(rows, place));
}

Table table_of(Rows rows, std::span<const std::size_t> columns) {
  Table table{whole_of(rows), {}, {}};
  const auto note_labels = [&table, rows](std::size_t place) {
    table.has_row_labels = true;
    table.row_1_last = rows[0][place].value > rows.back()[place].value;
  };
  const bool has_lone_label =
      rows.size() == 1 && rows[0][columns[0]].value == 1 && census_of(rows[0]).ones > 1;
  if (columns.size() > 1 && (has_lone_label || has_labels_at(rows, columns[0]))) {
    note_labels(columns[0]);
    columns = columns.subspan(1);
  }
  if (columns.size() > 1 && has_labels_at(rows, columns.back())) {
    note_labels(columns.back());
    columns = columns.first(columns.size() - 1);
  }
  table.board = {static_cast<int>(rows.size()), static_cast<int>(columns.size())};
  for (const TokenSpan row : rows) {
    for (const std::size_t place : columns) {
      table.cells.push_back(row[place]);
    }
  }
  return table;
}

/// Rows of one width with no title between them: one table, or several.
class Stack {
 public:
  Stack(std::vector<TokenSpan> rows, std::optional<Board> size)
      : rows_(std::move(rows)),
        columns_(remove_frame(rows_)),
        given_height_(size ? static_cast<std::size_t>(size->rows) : 0) {}

  void visit_tables(const VisitTable& visit) const {
    for (const Rows part : cut_at_gaps()) {
      const std::size_t height = height_within(part);
      for (std::size_t top = 0; top < part.size(); top += height) {
        Table table = table_of(part.subspan(top, height), columns_);
        table.cells_in_stack = rows_.size() * rows_[0].size();
        visit(table);
      }
    }
  }

 private:
  [[nodiscard]] Census census(Rows rows) const { return census_of(table_of(rows, columns_).cells); }

  [[nodiscard]] bool is_surely_one(Rows rows) const {
    return rows.size() == given_height_ || has_labels_at(rows, columns_[0]);
  }

  /// A gap that is wider than one beside it parts two tables, unless they make one grid together.
  [[nodiscard]] std::vector<Rows> cut_at_gaps() const {
    const Rows rows = rows_;
    std::vector<Rows> parts;
    std::size_t top = 0;
    for (std::size_t end = 1; end <= rows.size(); ++end) {
      if (end == rows.size() || has_wider_gap_above(rows, end)) {
        parts.push_back(rows.subspan(top, end - top));
        top = end;
      }
    }
    if (parts.size() > 1 && (is_surely_one(rows) || make_one_grid(parts))) {
      return {rows};
    }
    return parts;
  }

  [[nodiscard]] bool make_one_grid(std::span<const Rows> parts) const {
    const Census whole = census(rows_);
    const auto has_moves = [this](Rows part) { return census(part).count > 0; };
    const auto is_low = [](Rows part) { return part.size() < fewest_to_stand_out; };
    return whole.ones <= 1 && whole.is_mostly_distinct() &&
           (std::ranges::count_if(parts, has_moves) > 1 || std::ranges::any_of(parts, is_low));
  }

  /// With no gap to go by, the height is the one given, or gives each grid its 1, or is the width.
  [[nodiscard]] std::size_t height_within(Rows rows) const {
    if (rows.size() < 2 * fewest_to_stand_out || is_surely_one(rows)) {
      return rows.size();
    }
    const Census whole = census(rows);
    const bool repeats = !whole.is_mostly_distinct();
    if (repeats && resembles_list(values_in(rows))) {
      return rows.size();
    }
    const std::size_t by_ones = whole.ones > 1 ? rows.size() / whole.ones : 0;
    const std::size_t by_width = repeats ? columns_.size() : 0;
    for (const std::size_t height : {given_height_, by_ones, by_width}) {
      if (falls_apart(rows, height, repeats)) {
        return height;
      }
    }
    return rows.size();
  }

  /// Unless numbers repeat, which shows that there are several, each part must be a likely grid.
  [[nodiscard]] bool falls_apart(Rows rows, std::size_t height, bool repeats) const {
    if (height < fewest_to_stand_out || rows.size() % height != 0) {
      return false;
    }
    for (std::size_t top = 0; top < rows.size(); top += height) {
      const Census part = census(rows.subspan(top, height));
      const bool has_own_path =
          part.ones > 0 && std::cmp_less_equal(part.highest, height * columns_.size() + 1);
      const bool stands_alone = repeats ? part.is_mostly_distinct() || part.may_count_moves()
                                        : part.count == 0 || has_own_path;
      if (!stands_alone) {
        return false;
      }
    }
    return true;
  }

  std::vector<TokenSpan> rows_;
  std::vector<std::size_t> columns_;
  std::size_t given_height_;
};

}  // namespace

void each_table(TokenSpan text, std::optional<Board> size, const VisitTable& visit) {
  std::vector<TokenSpan> stack;
  bool has_cells = false;  // The stack is more than rules.
  for (const TokenSpan row : rows_of(text)) {
    const bool is_other_rule = has_cells && is_rule(row) && row.size() != stack[0].size();
    if (is_other_rule || !may_be_row(row, text)) {
      continue;
    }
    if (!stack.empty() && !is_next_row(stack.back(), row)) {
      if (has_cells) {
        Stack(stack, size).visit_tables(visit);
      }
      stack.clear();
      has_cells = false;
    }
    stack.push_back(row);
    has_cells = has_cells || !is_rule(row);
  }
  if (has_cells) {
    Stack(stack, size).visit_tables(visit);
  }
}

}  // namespace knight::detail::pasted
