#include "tablegen/constexpr_header.hpp"

#include <fmt/format.h>

#include <cstddef>
#include <string_view>
#include <vector>

#include "notation/notation.hpp"

namespace knight::detail {
namespace {

constexpr std::string_view header_layout = R"({banner}#ifndef KNIGHT_TABLE_HPP
#define KNIGHT_TABLE_HPP

#include <stddef.h>
#include <stdint.h>

namespace knight {{

/// The table holds every board with p * q <= max_area and p, q <= max_side.
constexpr int max_area = {max_area};
constexpr int max_side = {max_side};
/// The bytes that hold any answer, with its terminator.
constexpr size_t answer_size = {answer_size};

namespace detail {{

constexpr int table_format = 1;

struct Entry {{
  uint16_t size;
  char text[answer_size];
}};

// A template, because C++14 has no other way to keep one copy of a header's data in a program.
template <typename = void>
struct Table {{
  static constexpr Entry entries[{entry_count}] = {{
{entries}  }};

  // The entry of board p x q is entries[index[p - 1][q - 1]].
  static constexpr {index_type} index[max_side][max_side] = {{
{index}  }};
}};

#ifndef __cpp_inline_variables
template <typename Unused>
constexpr Entry Table<Unused>::entries[{entry_count}];
template <typename Unused>
constexpr {index_type} Table<Unused>::index[max_side][max_side];
#endif

}}  // namespace detail
}}  // namespace knight

#endif
)";

std::string entry_line(std::size_t number, std::string_view boards, std::string_view text) {
  return fmt::format("      /* {:>3}: {:<5} */ {{{}, \"{}\"}},\n", number, boards, text.size(),
                     text);
}

}  // namespace

std::string constexpr_header(const Table& table) {
  std::vector<std::vector<std::size_t>> index(static_cast<std::size_t>(table.max_side()));
  for (const Board board : boards_up_to(table.max_area)) {
    index[static_cast<std::size_t>(board.rows - 1)].push_back(0);
  }

  std::string entries = entry_line(0, "other", no_tour_text);
  std::size_t entry_count = 1;
  for (const SolvedBoard& solved : table.tours) {
    entries += entry_line(entry_count, board_name(solved.board), answer_text(solved.tour));
    auto& row = index[static_cast<std::size_t>(solved.board.rows - 1)];
    row[static_cast<std::size_t>(solved.board.columns - 1)] = entry_count++;
  }

  std::string index_lines;
  for (std::size_t row = 0; row < index.size(); ++row) {
    std::string numbers;
    for (const std::size_t entry : index[row]) {
      numbers += fmt::format("{}{}", numbers.empty() ? "" : ", ", entry);
    }
    index_lines += fmt::format("      /* p = {:>2} */ {{{}}},\n", row + 1, numbers);
  }

  return fmt::format(header_layout, fmt::arg("banner", table.banner()),
                     fmt::arg("max_area", table.max_area), fmt::arg("max_side", table.max_side()),
                     fmt::arg("answer_size", table.answer_size()),
                     fmt::arg("entry_count", entry_count), fmt::arg("entries", entries),
                     fmt::arg("index_type", entry_count <= 256 ? "uint8_t" : "uint16_t"),
                     fmt::arg("index", index_lines));
}

}  // namespace knight::detail
