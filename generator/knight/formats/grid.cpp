#include "formats/grid.hpp"

#include <fmt/format.h>

#include <cstring>

#include "cli/error.hpp"
#include "cli/output.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

/// Right-aligns numbers in eight characters, as two groups of four from a table.
class CellText {
 public:
  static constexpr std::size_t size = 8;

  explicit CellText(std::size_t largest) {
    for (std::uint32_t value = 0; value < base && value <= largest; ++value) {
      std::uint32_t rest = value;
      for (std::size_t place = group_size; place > 0; --place) {
        const auto digit = static_cast<char>('0' + rest % 10);
        groups_[led_by_zeros + value][place - 1] = digit;
        groups_[value][place - 1] = rest == 0 ? ' ' : digit;
        rest /= 10;
      }
    }
  }

  void write(char* out, std::uint32_t number) const {
    const std::uint32_t low = number < base ? number : led_by_zeros + number % base;
    std::memcpy(out, &groups_[number / base], group_size);
    std::memcpy(out + group_size, &groups_[low], group_size);
  }

 private:
  static constexpr std::size_t group_size = 4;
  static constexpr std::uint32_t base = 10'000;
  static constexpr std::uint32_t led_by_zeros = base;  // Where those begin; the first by blanks.

  std::array<std::array<char, group_size>, std::size_t{2} * base> groups_;
};

/// Row by row, as they are printed.
std::vector<std::uint32_t> move_numbers(Board board, const Walk& walk) {
  std::vector<std::uint32_t> numbers(area(board));
  std::uint32_t count = 0;
  walk([&](Square origin, std::span<const Square> squares) {
    const Board by_rows = transposed(board);  // Copies, which the stores cannot alias.
    std::uint32_t number = count;
    for (const Square square : squares) {
      numbers[index_of(by_rows, transposed((origin + square)))] = ++number;
    }
    count = number;
  });
  return numbers;
}

void print_rows(const Puzzle& puzzle, const Walk& walk, bool labelled, Progress& progress) {
  const Board board = puzzle.board;
  const std::vector<std::uint32_t> numbers = move_numbers(board, walk);
  // No column's name is longer than the largest move number.
  const std::size_t width = std::to_string(area(board)).size();
  const std::size_t margin = std::to_string(board.rows).size();
  const auto columns = static_cast<std::size_t>(board.columns);
  std::string line(CellText::size + columns * (width + 1), ' ');
  if (labelled) {
    print(std::string(margin + 2, ' '));
    for (int column = 0; column < board.columns; ++column) {
      print(fmt::format(" {:>{}}", column_name(column), width));
    }
    print(fmt::format("\n{:{}} +{:-<{}}\n", "", margin, "", (width + 1) * columns));
  }
  line.back() = '\n';
  const CellText text(area(board));
  for (std::size_t first = 0; first < numbers.size(); first += columns) {
    if (labelled) {
      print(fmt::format("{:>{}} | ", first / columns + 1, margin));
    }
    // From the right, so that each number overwrites the spare blanks of the one after it.
    char* const cells = line.data() + width;
    const std::uint32_t* const row = &numbers[first];
    bool has_gap = false;
    for (std::size_t column = columns; column-- > 0;) {
      has_gap |= row[column] == 0;
      text.write(cells + column * (width + 1), row[column]);
    }
    for (std::size_t column = 0; has_gap && column < columns; ++column) {
      if (row[column] == 0) {
        const Square square = transposed(square_at(transposed(board), first + column));
        cells[column * (width + 1) + CellText::size - 1] = has(puzzle, square) ? '.' : '#';
      }
    }
    print(std::string_view(line).substr(CellText::size));
    progress.advance(columns);
  }
}

}  // namespace

void print_grid(const Puzzle& puzzle, const Walk& walk, bool labelled, Progress& progress) {
  const Board board = puzzle.board;
  try {
    print_rows(puzzle, walk, labelled, progress);
  } catch (const std::bad_alloc&) {
    const std::size_t line_bytes = (CellText::size + 2) * static_cast<std::size_t>(board.columns);
    const std::size_t bytes = sizeof(std::uint32_t) * area(board) + line_bytes;
    throw Error(fmt::format("not enough memory: the grid of {} needs {} MiB; use --format path",
                            board_name(board), (bytes >> 20) + 1));
  }
}

}  // namespace knight::detail
