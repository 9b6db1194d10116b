#include "pasted/grids.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace knight::pasted {
namespace {

using Rows = std::span<const TokenSpan>;

bool is_cell(const Token& token) { return !is_name(token) && token.kind <= Token::mark; }
bool is_positive(const Token& token) { return token.value > 0; }
bool is_sign(const Token& token) { return token.kind == Token::hole || token.kind == Token::dot; }
bool is_one(const Token& token) { return token.value == 1; }
bool is_rule(TokenSpan row) { return std::ranges::all_of(row, is_filler); }

/// Cells with no text between them. A line's end closes a row, and so do brackets or semicolons
/// round several cells: round one, they only decorate.
std::vector<TokenSpan> rows_in(TokenSpan text) {
  const auto has_text = [](const Token& a, const Token& b) {
    return !is_cell(a) || !is_cell(b) || b.after_label;
  };
  std::vector<TokenSpan> rows;
  for (const TokenSpan stretch : split(text, has_text)) {
    const auto clauses = split(stretch, [](const Token&, const Token& b) { return b.after_stop; });
    const auto is_lone = [](TokenSpan part) { return part.size() == 1 && !is_filler(part[0]); };
    TokenSpan previous;
    for (std::size_t at = 0; at < clauses.size(); ++at) {
      const TokenSpan clause = clauses[at];
      // Brackets that come alike hold a row each, however it wraps. Others may hold a grid.
      const TokenSpan other = clauses[at == 0 ? clauses.size() / 2 : at - 1];
      const bool is_whole = clause[0].group != 0 && other[0].group != clause[0].group &&
                            other.size() == clause.size();
      for (const TokenSpan part : is_whole ? std::vector{clause} : split(clause, on_two_lines)) {
        if (!previous.empty() && previous.back().line == part[0].line &&
            (is_lone(previous) || is_lone(part) || previous.size() + part.size() == 2)) {
          rows.back() = {rows.back().data(), rows.back().size() + part.size()};
        } else if (is_cell(part[0])) {
          rows.push_back(part);
        }
        previous = part;
      }
    }
  }
  return rows;
}

/// Fillers that stand alike in every row are a frame, and then so are lines of them between rows.
void remove_frame(Grids& grids) {
  const auto model = std::ranges::find_if_not(grids.rows, is_rule);
  const auto is_alike = [model](TokenSpan row) {
    return !is_rule(row) && std::ranges::equal(row, *model, {}, is_filler, is_filler);
  };
  const auto alike = std::ranges::count_if(grids.rows, is_alike);
  const auto rules = std::ranges::count_if(grids.rows, is_rule);
  const auto touch = [](TokenSpan a, TokenSpan b) { return is_rule(a) == is_rule(b); };
  grids.is_framed =
      alike > 1 && alike + rules == std::ssize(grids.rows) &&
      (rules == 0 || std::ranges::adjacent_find(grids.rows, touch) == grids.rows.end());
  for (std::size_t at = 0; at < grids.rows[0].size(); ++at) {
    if (!grids.is_framed || !is_filler((*model)[at])) {
      grids.columns.push_back(at);
    }
  }
  if (grids.is_framed) {
    std::erase_if(grids.rows, is_rule);
  }
}

/// Whether `rows` fall into grids of this height, each empty or with a path of its own.
bool is_stack(Rows rows, std::size_t height) {
  bool fits = height > 2 && rows.size() % height == 0;
  for (std::size_t first = 0; fits && first < rows.size(); first += height) {
    int largest = 0;
    bool has_one = false;
    for (const TokenSpan row : rows.subspan(first, height)) {
      largest = std::max(largest, std::ranges::max(row, {}, &Token::value).value);
      has_one = has_one || std::ranges::any_of(row, is_one);
    }
    fits = largest == 0 || (has_one && largest <= static_cast<int>(height * rows[0].size()) + 1);
  }
  return fits;
}

/// The height of one grid shows in the size, in a wider gap above the last, or in the 1 of each.
std::size_t height_of(Rows rows, std::optional<Board> size) {
  const auto from_end = [rows](std::size_t at) { return rows[rows.size() - 1 - at]; };
  const auto gap = [&](std::size_t at) { return from_end(at - 1)[0].line - from_end(at)[0].line; };
  std::size_t since_gap = 1;
  while (since_gap < rows.size() && gap(since_gap) <= gap(1)) {
    ++since_gap;
  }
  std::vector<std::size_t> ones;
  for (std::size_t at = 0; at < rows.size() && ones.size() < 2; ++at) {
    if (std::ranges::any_of(from_end(at), is_one)) {
      ones.push_back(at);
    }
  }
  const auto given = static_cast<std::size_t>(size ? size->rows : 0);
  for (const std::size_t height : {since_gap, given, ones.size() == 2 ? ones[1] - ones[0] : 0}) {
    if (given != rows.size() && height < rows.size() && is_stack(rows, height)) {
      return height;
    }
  }
  return rows.size();
}

std::vector<int> sorted_moves(Rows rows, const std::vector<std::size_t>& columns) {
  std::vector<int> moves;
  for (const TokenSpan row : rows) {
    for (const std::size_t at : columns) {
      if (is_positive(row[at])) {
        moves.push_back(row[at].value);
      }
    }
  }
  std::ranges::sort(moves);
  return moves;
}

/// "Board 4 x 3" has a row's shape, but unlike a row after a prompt, no number that the rest lack.
bool is_title(TokenSpan row, Rows rest, const std::vector<std::size_t>& columns) {
  if (rest.size() < 3 || std::ranges::none_of(row, is_positive) ||
      (!row[0].in_prose && std::ranges::all_of(row, is_data))) {
    return false;
  }
  const std::vector<int> moves = sorted_moves(rest, columns);
  return !moves.empty() && std::ranges::none_of(row, [&moves](const Token& cell) {
    return is_positive(cell) && cell.value <= moves.back() + 1 &&
           !std::ranges::binary_search(moves, cell.value);
  });
}

void remove_labels(Grids& grids, bool on_the_right) {
  const Rows rows = grids.last();
  const auto place = on_the_right ? grids.columns.end() - 1 : grids.columns.begin();
  Tokens column;
  for (const TokenSpan row : rows) {
    column.push_back(row[*place]);
  }
  const bool is_lone_label = !on_the_right && rows.size() == 1 && is_one(column[0]) &&
                             std::ranges::count_if(rows[0], is_one) == 2;
  if (grids.columns.size() > 1 && (is_lone_label || (is_number(column[0]) && are_labels(column)))) {
    grids.row_1_last = column[0].value > column.back().value;
    grids.columns.erase(place);
  }
}

Grids arrange(std::vector<TokenSpan> rows, std::optional<Board> size) {
  Grids grids{std::move(rows), {}};
  remove_frame(grids);
  if (height_of(grids.rows, size) == grids.rows.size()) {
    if (is_title(grids.rows[0], Rows(grids.rows).subspan(1), grids.columns)) {
      grids.rows.erase(grids.rows.begin());
    }
    if (is_title(grids.rows.back(), Rows(grids.rows).first(grids.rows.size() - 1), grids.columns)) {
      grids.rows.pop_back();
    }
  }
  grids.height = height_of(grids.rows, size);
  remove_labels(grids, false);
  remove_labels(grids, true);
  return grids;
}

/// Coordinates use the same few numbers again and again. Only `#` or `.` tells a thin grid.
bool looks_like_grids(const Grids& grids, bool is_most_of_text) {
  const auto has_sign = [](TokenSpan row) { return std::ranges::any_of(row, is_sign); };
  const bool is_signed = std::ranges::any_of(grids.last(), has_sign);
  if (grids.height < 3 || grids.columns.size() < 3) {
    return is_most_of_text && (is_signed || grids.height * grids.columns.size() == 1);
  }
  for (std::size_t grid = 0; grid < grids.count() && !is_signed; ++grid) {
    std::vector<int> moves = sorted_moves(grids.rows_of(grid), grids.columns);
    const auto distinct = std::unique(moves.begin(), moves.end()) - moves.begin();
    if (!moves.empty() && 4 * distinct <= 3 * std::ssize(moves)) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool are_labels(TokenSpan cells) {
  cells = cells.subspan(is_number(cells[0]) ? 0 : 1);  // The corner.
  if (cells.size() < 2 || std::min(cells[0].value, cells.back().value) > 1) {
    return false;
  }
  const int step = cells[1].value > cells[0].value ? 1 : -1;
  const auto breaks = [step](const Token& a, const Token& b) { return b.value != a.value + step; };
  return std::ranges::all_of(cells, is_number) && cells[0].value >= 0 && cells.back().value >= 0 &&
         std::ranges::adjacent_find(cells, breaks) == cells.end();
}

std::optional<Grids> find_grids(TokenSpan text, std::optional<Board> size) {
  std::map<std::size_t, std::vector<TokenSpan>, std::greater<>> by_width;
  for (const TokenSpan row : rows_in(text)) {
    if (row.size() > 2 ? !are_labels(row) : !row[0].in_prose) {
      by_width[row.size()].push_back(row);
    }
  }
  const auto data = static_cast<std::size_t>(std::ranges::count_if(text, is_data));
  for (auto& [width, rows] : by_width) {
    const bool is_most_of_text =
        2 * width * rows.size() > data || (size && area(*size) == width * rows.size());
    if (!std::ranges::all_of(rows, is_rule)) {
      if (Grids grids = arrange(std::move(rows), size); looks_like_grids(grids, is_most_of_text)) {
        return grids;
      }
    }
  }
  return std::nullopt;
}

}  // namespace knight::pasted
