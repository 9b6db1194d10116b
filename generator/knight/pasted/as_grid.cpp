// A grid: rows with equally many cells, each with the number of its move.
#include <fmt/format.h>

#include <algorithm>
#include <climits>

#include "board/notation.hpp"
#include "pasted/pasted.hpp"

namespace knight::pasted {
namespace {

bool is_number(const Token& token) { return token.kind == Token::number; }

/// 1 if the cells count up by one, -1 if they count down, and otherwise 0. In a tour, neighbouring
/// cells never do, so such cells are labels.
int counting_direction(TokenSpan cells) {
  const int direction = cells.size() < 2 ? 0 : cells[1].value - cells[0].value;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (std::abs(direction) != 1 || !is_number(cells[at]) ||
        cells[at].value != cells[0].value + direction * static_cast<int>(at)) {
      return 0;
    }
  }
  return direction;
}

struct Table {
  std::vector<TokenSpan> rows;
  bool bracketed = false;
  bool row_1_last = false;
  Tokens set_aside;  // A short first or last line of numbers, which is taken for a title.

  explicit Table(TokenSpan body) : rows(split(body, &Token::group)) {
    const auto is_row = [](TokenSpan row) { return row[0].group != 0 && row.size() > 1; };
    bracketed = rows.size() > 1 && std::ranges::all_of(rows, is_row);
    rows = bracketed ? rows : split(body, &Token::line);
    for (const bool last : {false, true}) {
      drop_edge_rows(last);
    }
    for (const bool last : {false, true}) {
      drop_label_column(last);
    }
  }

  void drop_edge_rows(bool last) {
    for (int dropped = 0; dropped < 2 && rows.size() > 2; ++dropped) {
      const TokenSpan row = last ? rows.back() : rows.front();
      const bool is_labels = row.size() > 2 && counting_direction(row) != 0;
      if (!is_labels && (row.size() > 2 || rows[rows.size() / 2].size() <= 2)) {
        return;
      }
      if (!is_labels) {
        set_aside.insert(set_aside.end(), row.begin(), row.end());
      }
      rows.erase(last ? rows.end() - 1 : rows.begin());
    }
  }

  void drop_label_column(bool last) {
    Tokens column;
    for (const TokenSpan row : rows) {
      column.push_back(last ? row.back() : row.front());
    }
    const bool lone_label = !last && rows.size() == 1 && column[0].value == 1 &&
                            std::ranges::count(rows[0], 1, &Token::value) == 2;
    const int direction = lone_label ? 1 : counting_direction(column);
    if (direction != 0 && std::ranges::all_of(rows, [](TokenSpan row) { return row.size() > 1; })) {
      row_1_last = direction < 0;
      for (TokenSpan& row : rows) {
        row = row.subspan(last ? 0 : 1, row.size() - 1);
      }
    }
  }

  /// Coordinates use the same few numbers again and again.
  [[nodiscard]] bool looks_like_grid() const {
    std::vector<int> positive;
    bool has_hole = false;
    bool has_dot = false;
    for (const TokenSpan row : rows) {
      for (const Token& cell : row) {
        has_hole = has_hole || cell.kind == Token::hole;
        has_dot = has_dot || cell.kind == Token::dot;
        if (cell.value > 0) {
          positive.push_back(cell.value);
        }
      }
    }
    std::ranges::sort(positive);
    const auto distinct = std::unique(positive.begin(), positive.end()) - positive.begin();
    const TokenSpan middle = rows[rows.size() / 2];
    const bool dotted_pair =
        middle.size() == 3 && middle[0].group != 0 && middle[1].kind == Token::dot;
    return has_hole || (has_dot && !dotted_pair) || (rows.size() == 1 && middle.size() == 1) ||
           (rows.size() > 2 && middle.size() > 2 && !dotted_pair &&
            4 * distinct > 3 * std::ssize(positive));
  }

  /// The first line with room for a cell that was left blank, or 0.
  [[nodiscard]] int line_with_a_blank() const {
    int widest = 0;
    int least_gap = INT_MAX / 2;
    int least_indent = INT_MAX / 2;
    for (const TokenSpan row : rows) {
      least_indent = std::min(least_indent, row[0].left);
      for (std::size_t at = 0; at < row.size(); ++at) {
        widest = std::max(widest, row[at].right - row[at].left);
        if (at > 0 && row[at].line == row[at - 1].line) {
          least_gap = std::min(least_gap, row[at].left - row[at - 1].right);
        }
      }
    }
    for (const TokenSpan row : rows) {
      for (std::size_t at = bracketed ? 1 : 0; at < row.size(); ++at) {
        if (row[at].left - (at == 0 ? least_indent : row[at - 1].right + least_gap) > widest) {
          return row[0].line;
        }
      }
    }
    return 0;
  }
};

struct Numbered {
  int number;
  Square square;
  int line;

  auto operator<=>(const Numbered&) const = default;
};

/// Sets the board and the holes, and returns the cells that have a number from 0, in order.
std::vector<Numbered> numbered_cells(const Table& table, Puzzle& puzzle) {
  const std::size_t width = table.rows[table.rows.size() / 2].size();
  puzzle.board = {static_cast<int>(table.rows.size()), static_cast<int>(width)};
  std::vector<Numbered> cells;
  int row_at = 0;
  for (const TokenSpan row : table.rows) {
    if (row.size() != width) {
      throw Unclear(
          at_line(row[0].line, fmt::format("this row has {} cells, and others have {}; "
                                           "write 0 or . for a square that was not visited",
                                           row.size(), width)));
    }
    Square square{0, table.row_1_last ? puzzle.board.rows - 1 - row_at : row_at};
    for (const Token& cell : row) {
      if (cell.value < -1) {
        throw Unclear(at_line(cell.line, fmt::format("{} is no move's number", cell.value)));
      }
      if (cell.kind == Token::hole) {
        puzzle.holes.push_back(square);
      } else if (is_number(cell) && cell.value >= 0) {
        cells.push_back({cell.value, square, cell.line});
      }
      ++square.column;
    }
    ++row_at;
  }
  std::ranges::sort(puzzle.holes);
  std::ranges::sort(cells);
  return cells;
}

/// Decides whether 0 is the first move or marks a square that was not visited, and drops it if so.
void settle_zeros(std::vector<Numbered>& cells, Reading& reading) {
  const auto zeros = std::ranges::count(cells, 0, &Numbered::number);
  const bool lone =
      zeros == 1 && cells.back().number < static_cast<int>(square_count(reading.puzzle));
  const bool fills_board = cells.size() == square_count(reading.puzzle);
  if (lone && (cells.size() == 1 || !fills_board || is_move(cells[0].square, cells[1].square))) {
    reading.first_number = 0;
    return;
  }
  if (lone) {
    reading.caveat = "If 0 is the first square instead, 0 to 1 is not a knight's move.";
  }
  cells.erase(cells.begin(), cells.begin() + zeros);
}

void follow_numbers(const std::vector<Numbered>& cells, Reading& reading) {
  for (const Numbered& cell : cells) {
    const auto expected = static_cast<int>(reading.first_number + reading.path.size());
    const bool comes_twice = &cell != &cells.back() && (&cell + 1)->number == cell.number;
    if (cell.number != expected) {
      reading.numbering_fault =
          fmt::format("no square has the number {}; the next is {}, on line {}", expected,
                      cell.number, cell.line);
      return;
    }
    if (comes_twice) {
      const Numbered& twin = *(&cell + 1);
      const bool twin_fits = !reading.path.empty() && is_move(reading.path.back(), twin.square);
      reading.path.push_back((twin_fits ? twin : cell).square);
      reading.lines.push_back((twin_fits ? twin : cell).line);
      reading.repeated_at = (twin_fits ? cell : twin).square;
      reading.numbering_fault =
          fmt::format("the number {} is repeated: at {} on line {}, and at {} on line {}",
                      cell.number, name(cell.square), cell.line, name(twin.square), twin.line);
      return;
    }
    reading.path.push_back(cell.square);
    reading.lines.push_back(cell.line);
  }
}

/// Why a fault in this grid may be one of the reading. Throws if even a tour would be in doubt.
std::string doubt_about(const Text& text, const Table& table, const std::vector<Numbered>& cells,
                        const Puzzle& puzzle) {
  const int first_line = table.rows[0][0].line;
  std::string doubt;
  for (const Token& token : table.set_aside) {
    const bool is_side = token.value == puzzle.board.rows || token.value == puzzle.board.columns;
    doubt = is_side ? doubt : at_line(token.line, "this may be a title, or a row with blank cells");
    if (!is_side && token.value == cells.back().number + 1) {
      throw Unclear(doubt);
    }
  }
  for (const Tokens* const titles : {&text.before, &text.after}) {
    for (const TokenSpan title : split(*titles, &Token::line)) {
      if (std::ssize(title) >= puzzle.board.columns) {
        doubt = at_line(title[0].line, "this may be a title, or a row");
      }
    }
  }
  if (const int line = table.line_with_a_blank()) {
    return at_line(line,
                   "a cell seems to be blank; write 0 or . for a square that was not visited");
  }
  if (cells.size() > 1 && cells[cells.size() - 2].number > static_cast<int>(square_count(puzzle))) {
    return at_line(first_line,
                   fmt::format("the numbers are too large for a {} grid; is a part missing?",
                               name(puzzle.board)));
  }
  Tour squares(cells.size());
  std::ranges::transform(cells, squares.begin(), &Numbered::square);
  if (count_jumps(squares) > std::max<std::size_t>(1, squares.size() / 2)) {
    return at_line(first_line, "as a grid, these numbers are mostly no knight's moves apart");
  }
  return doubt;
}

}  // namespace

std::optional<Reading> as_grid(const Text& text) {
  const Table table(text.body);
  if (!table.looks_like_grid()) {
    return std::nullopt;
  }
  if (!text.grid_refusal.empty()) {
    throw Unclear(text.grid_refusal);
  }
  Reading reading;
  std::vector<Numbered> cells = numbered_cells(table, reading.puzzle);
  settle_zeros(cells, reading);
  follow_numbers(cells, reading);
  if (reading.path.empty()) {
    throw Unclear(at_line(table.rows[0][0].line, "the grid has no first square, numbered 0 or 1"));
  }
  reading.doubt = doubt_about(text, table, cells, reading.puzzle);
  reading.how = fmt::format("a grid numbered from {}, with row 1 at the {}", reading.first_number,
                            table.row_1_last ? "bottom" : "top");
  return reading;
}

}  // namespace knight::pasted
