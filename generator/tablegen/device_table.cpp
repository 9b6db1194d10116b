#include "tablegen/device_table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <string_view>
#include <vector>

#include "notation/notation.hpp"

namespace knight::detail {
namespace {

constexpr std::string_view device_layout = R"({banner}#ifndef KNIGHT_TABLE_H
#define KNIGHT_TABLE_H

/* The table holds every board with p * q <= KNIGHT_MAX_AREA and p, q <= KNIGHT_MAX_SIDE. */
#define KNIGHT_MAX_AREA {max_area}
#define KNIGHT_MAX_SIDE {max_side}
/* The bytes that hold any answer, with its terminator. */
#define KNIGHT_ANSWER_SIZE {answer_size}

/* The rest is for knight.c alone. */
#define KNIGHT_TABLE_FORMAT 1
#define KNIGHT_TALLEST_TOUR {tallest}

/* A record for each board that has a tour: p, q, then four bits for each square, high half first,
   after one unused half if p * q is odd. The bits are the change of column and the change of row,
   each 0, 1, 2, 3 for -2, -1, +1, +2. The first change leads from row 0, column 0 to A1. */
#define KNIGHT_TABLE_BYTES{bytes}

#endif
)";

int code(int change) { return change < 0 ? change + 2 : change + 1; }

std::string record(const SolvedBoard& solved) {
  constexpr std::size_t halves_a_line = 26;
  if (solved.tour.front() != Square{}) {
    throw std::logic_error("the packed table cannot hold a tour that starts away from A1");
  }
  std::vector<int> halves(solved.tour.size() % 2, 0);
  Square last{-1, -1};
  for (const Square square : solved.tour) {
    const Move move = square - last;
    halves.push_back(code(move.columns) << 2 | code(move.rows));
    last = square;
  }
  std::string text = fmt::format(" \\\n  {}, {},", solved.board.rows, solved.board.columns);
  for (std::size_t at = 0; at < halves.size(); at += 2) {
    text += at != 0 && at % halves_a_line == 0 ? " \\\n       " : "";
    text += fmt::format(" 0x{:X}{:X},", halves[at], halves[at + 1]);
  }
  return text;
}

}  // namespace

std::string device_table(const Table& table) {
  std::string bytes;
  int tallest = 0;
  for (const SolvedBoard& solved : table.tours) {
    bytes += record(solved);
    tallest = std::max(tallest, solved.board.rows);
  }
  return fmt::format(device_layout, fmt::arg("banner", table.banner()),
                     fmt::arg("max_area", table.max_area), fmt::arg("max_side", table.max_side()),
                     fmt::arg("answer_size", table.answer_size()), fmt::arg("tallest", tallest),
                     fmt::arg("bytes", bytes));
}

}  // namespace knight::detail
