// A board drawn as text: a line a row, with `.` a square, `#` a hole and `S` the start.
#include <algorithm>
#include <cstddef>
#include <knight/tours.hpp>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "board/board.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

/// Where in its line each cell of a row stands.
using Positions = std::vector<std::size_t>;

/// Removes a line from the front of `text`, with its LF, CRLF or CR.
std::string_view take_line(std::string_view& text) {
  const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
  text.remove_prefix(line.size());
  if (!text.empty()) {
    text.remove_prefix(text.starts_with("\r\n") ? 2 : 1);
  }
  return line;
}

/// In what stands between two cells of a spreadsheet's row.
bool has_empty_field(std::string_view gap) {
  return std::ranges::count_if(gap, [](char c) { return c == ',' || c == ';'; }) > 1;
}

class MapReader {
 public:
  Puzzle read(std::string_view map) && {
    while (!map.empty()) {
      const std::string_view line = take_line(map);
      ++line_number_;
      if (line.size() > longest_line || line_number_ > line_of_last_row_ + most_empty_lines) {
        refuse("too long for a map");
      }
      std::string text = with_ascii_twins(line);
      std::erase(text, '"');  // A spreadsheet may quote some cells and not others.
      if (const Positions row = read_cells(text); !row.empty()) {
        add_row(row);
      }
    }
    if (first_row_.empty()) {
      throw std::invalid_argument("the map is empty");
    }
    std::ranges::sort(puzzle_.holes);
    return std::move(puzzle_);
  }

 private:
  static constexpr std::size_t most_empty_lines = 1000;
  // A spreadsheet writes a cell as ".", with a comma and perhaps a blank.
  static constexpr std::size_t longest_line = 65536 + 8 * limits::squares_to_solve;

  [[noreturn]] void refuse(const std::string& cause) const {
    throw std::invalid_argument("line " + std::to_string(line_number_) + ": " + cause);
  }

  Positions read_cells(std::string_view line) {
    // Not all separators: in a drawing, a bar or a quote may well be meant as a cell.
    constexpr std::string_view spacing = " \t,;\x1A";
    Positions row;
    for (std::size_t at = line.find_first_not_of(spacing); at != std::string_view::npos;
         at = line.find_first_not_of(spacing, at + 1)) {
      if (area(puzzle_.board) + row.size() == limits::squares_to_solve) {
        refuse("the map is too large; the limit is " + std::to_string(limits::squares_to_solve) +
               " squares");
      }
      read_cell(line.substr(at), {static_cast<int>(row.size()), puzzle_.board.rows});
      if (row.size() > 1 && at - row.back() != row[1] - row[0]) {
        refuse("the map is ragged: its cells are unevenly spaced; write a hole as #, not a blank");
      }
      if (!row.empty() && has_empty_field(line.substr(row.back(), at - row.back()))) {
        refuse("a cell is empty; write a hole as #, not a blank");
      }
      row.push_back(at);
    }
    return row;
  }

  /// `text` begins with the cell.
  void read_cell(std::string_view text, Square square) {
    const char mark = text[0];
    if (mark == '#') {
      puzzle_.holes.push_back(square);
    } else if (mark == 'S' || mark == 's') {
      if (!puzzle_.prefix.empty()) {
        refuse("a second S; the first is at " + square_name(puzzle_.prefix[0]));
      }
      puzzle_.prefix = {square};
    } else if (mark != '.') {
      refuse(beginning_of(text) + " stands where cell " + std::to_string(square.column + 1) +
             " should: . (a square), # (a hole) or S (the start)");
    }
  }

  void add_row(const Positions& row) {
    if (first_row_.empty()) {
      first_row_ = row;
    } else if (row.size() != first_row_.size()) {
      refuse("the map is ragged: this row has " + std::to_string(row.size()) +
             " cells, and the first has " + std::to_string(first_row_.size()));
    } else if (row != first_row_) {
      refuse("the map is ragged: its cells are not in line; write a hole as #, not a blank");
    } else if (line_number_ != line_of_last_row_ + 1) {
      refuse("an empty line stands between two rows; give one map, with none inside it");
    }
    line_of_last_row_ = line_number_;
    puzzle_.board = {puzzle_.board.rows + 1, static_cast<int>(row.size())};
  }

  std::size_t line_number_ = 0;
  Puzzle puzzle_;
  Positions first_row_;
  std::size_t line_of_last_row_ = 0;
};

}  // namespace
}  // namespace knight::detail

knight::Puzzle knight::parse_map(std::string_view map) { return detail::MapReader().read(map); }
