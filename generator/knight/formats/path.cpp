#include "formats/path.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <string>
#include <vector>

#include "cli/output.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

/// The name of a row or a column, which one 8-byte copy writes.
struct LineName {
  std::array<char, 7> text{};
  std::uint8_t size = 0;
};

/// The names of the rows, or of the columns, near the knight. On a long side, taking the memory for
/// all of them would cost more than the walk.
class LineNames {
 public:
  LineNames(int lines, std::string (*name_of)(int), char last_digit)
      : lines_(lines), name_of_(name_of), last_digit_(last_digit) {}

  /// The name of `line`, between those of the lines within `run_reach`.
  const LineName* around(int line) {
    if (line < first_ || line >= end_) {
      fill(line - line % window);
    }
    return names_.data() + run_reach + (line - first_);
  }

 private:
  static constexpr int window = 16384;

  void fill(int first) {
    first_ = first;
    end_ = std::min(first + window, lines_);
    const int count = end_ - first + 2 * run_reach;
    names_.resize(static_cast<std::size_t>(count));
    int line = std::max(first - run_reach, 0);
    std::fill_n(names_.begin(), run_reach, LineName{});  // Before the first line there is no name.
    auto out = names_.begin() + (line - first + run_reach);
    while (out != names_.end()) {
      // Spelling a name is slow, so those after it only count its last digit up.
      LineName name;
      name.size =
          static_cast<std::uint8_t>(name_of_(line).copy(name.text.data(), name.text.size()));
      const std::size_t last = name.size - 1U;
      for (char digit = name.text[last]; digit <= last_digit_ && out != names_.end(); ++digit) {
        *out = name;
        out->text[last] = digit;
        ++out;
        ++line;
      }
    }
  }

  int lines_;
  std::string (*name_of_)(int);
  char last_digit_;
  int first_ = 0;
  int end_ = 0;
  std::vector<LineName> names_;
};

/// Returns the end of the text. Each copy overwrites what the one before wrote too much.
template <bool SameSizes>
char* write_names(char* out, std::span<const Square> squares, const LineName* columns,
                  const LineName* rows) {
  std::size_t letters = columns->size;
  std::size_t digits = rows->size;
#pragma GCC unroll 4
  for (const Square& square : squares) {
    const LineName& column = columns[square.column];
    const LineName& row = rows[square.row];
    if constexpr (!SameSizes) {
      letters = column.size;
      digits = row.size;
    }
    std::memcpy(out, &column, sizeof column);
    std::memcpy(out + letters, &row, sizeof row);
    out += letters + digits;
  }
  return out;
}

std::string row_name(int row) { return std::to_string(row + 1); }

bool same_sizes_around(const LineName* name) {
  return name[-run_reach].size == name[run_reach].size;
}

}  // namespace

void print_path(Board board, const Walk& walk, Progress& progress) {
  constexpr std::size_t batch = 8192;
  LineNames columns(board.columns, column_name, 'Z');
  LineNames rows(board.rows, row_name, '9');
  constexpr std::size_t longest_run = area({run_reach, run_reach});
  const auto most_held =
      static_cast<std::size_t>(std::min<std::uint64_t>(batch + longest_run, wide_area(board)));
  std::vector<char> text(most_held * 2 * sizeof(LineName));
  char* end = text.data();
  std::size_t held = 0;
  walk([&](Square origin, std::span<const Square> squares) {
    const LineName* const column = columns.around(origin.column);
    const LineName* const row = rows.around(origin.row);
    end = same_sizes_around(column) && same_sizes_around(row)
              ? write_names<true>(end, squares, column, row)
              : write_names<false>(end, squares, column, row);
    held += squares.size();
    if (held >= batch) {
      print({text.data(), end});
      progress.advance(held);
      end = text.data();
      held = 0;
    }
  });
  *end++ = '\n';
  print({text.data(), end});
}

}  // namespace knight::detail
