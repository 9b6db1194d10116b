#include "formats/c_header.hpp"

#include <fmt/format.h>

#include "notation/notation.hpp"
#include "notation/text.hpp"

namespace knight::detail {
namespace {

// lookup/device/knight.c explains the name of the section.
constexpr std::string_view c_layout =
    R"(/* {kind} knight's tour of the {board} board from {start_name}, written by knight. C99, usable from C++.
   A square is row * {columns} + column, both counted from 0.{holes} */
#ifndef {guard}_H
#define {guard}_H

#include <stdint.h>

#define {macro}_ROWS {rows}
#define {macro}_COLUMNS {columns}
#define {macro}_START {start}U

/* After the last square comes the first, {wrap}.
   Any number that is not a square of the tour gives the first too. */
static inline unsigned {prefix}_next(unsigned knight_square) {{
  /* AVR copies constants into RAM unless told otherwise, and reads flash with its own instruction. */
#if defined(__AVR__) && !defined(__AVR_TINY__)
  __attribute__((__section__(".progmem.gcc_{prefix}")))
#endif
  static const uint8_t knight_successors[] = {{{bytes}
  }};
  if (knight_square > {last}U) {{
    return {macro}_START;
  }}
{read_successor}}}

#endif
)";

constexpr std::string_view read_one_byte = R"(#if defined(__AVR__) && !defined(__AVR_TINY__)
  uint8_t knight_byte;
  __asm__("lpm\n\tmov %0, r0" : "=r"(knight_byte) : "z"(&knight_successors[knight_square]));
  return knight_byte;
#else
  return knight_successors[knight_square];
#endif
)";

constexpr std::string_view read_two_bytes =
    R"(  const uint8_t* knight_pair = &knight_successors[2 * knight_square];
#if defined(__AVR__) && !defined(__AVR_TINY__)
  uint8_t knight_high;
  uint8_t knight_low;
  __asm__("lpm\n\tmov %0, r0" : "=r"(knight_high) : "z"(knight_pair));
  __asm__("lpm\n\tmov %0, r0" : "=r"(knight_low) : "z"(knight_pair + 1));
  return knight_high * 256U + knight_low;
#else
  return knight_pair[0] * 256U + knight_pair[1];
#endif
)";

}  // namespace

std::string c_header(const Puzzle& puzzle, const Tour& tour, const std::string& own_name) {
  constexpr std::size_t byte_values = 256;
  constexpr std::size_t squares_a_line = 8;
  constexpr std::size_t holes_a_line = 16;
  const Board board = puzzle.board;
  // The header numbers the squares row by row.
  const auto number = [board](Square at) { return index_of(transposed(board), transposed(at)); };
  std::vector<std::size_t> successors(area(board), number(tour[0]));
  for (std::size_t place = 1; place < tour.size(); ++place) {
    successors[number(tour[place - 1])] = number(tour[place]);
  }
  const bool wide = area(board) > byte_values;
  std::string bytes;
  for (std::size_t square = 0; square < successors.size(); ++square) {
    if (square % squares_a_line == 0) {
      bytes += "\n   ";
    }
    if (wide) {
      bytes += fmt::format(" {:3},", successors[square] / byte_values);
    }
    bytes += fmt::format(" {:3},", successors[square] % byte_values);
  }
  std::string holes = puzzle.holes.empty() ? "" : " These are holes:";
  for (std::size_t hole = 0; hole < puzzle.holes.size(); ++hole) {
    holes += (hole % holes_a_line == 0 ? "\n   " : " ") + square_name(puzzle.holes[hole]);
  }
  const std::string prefix = own_name.empty() ? "knight_" + board_name(board) : own_name;
  const std::string macro = in_capitals(prefix);
  using fmt::arg;
  return fmt::format(c_layout, arg("kind", puzzle.closed ? "A closed" : "A"),
                     arg("board", board_name(board)), arg("prefix", prefix), arg("macro", macro),
                     arg("guard", own_name.empty() ? macro : "KNIGHT_TOUR_" + macro),
                     arg("rows", board.rows), arg("columns", board.columns),
                     arg("start", number(tour[0])), arg("start_name", square_name(tour[0])),
                     arg("last", area(board) - 1),
                     arg("read_successor", wide ? read_two_bytes : read_one_byte),
                     arg("wrap", puzzle.closed ? "one move away, so any square can be the start"
                                               : "which need not be a move away"),
                     arg("bytes", bytes), arg("holes", holes));
}

}  // namespace knight::detail
