// Tells a grid, whose cells have the numbers of the moves, from other tables, and reads its path.
#pragma once

#include <cstddef>

#include "check_tour/reader/tables.hpp"

namespace knight::detail::pasted {

enum class TableKind {
  grid,
  picture,  // Marks, and no number.
  noise,    // Numbers that are far from a path, such as counts of moves.
  unclear,  // Too many numbers repeat for a grid, but many steps are a knight's.
  text,     // It may be a list, or is too thin to tell.
};

/// A thin table is a grid only if it is most of a text, which has `values_in_text`.
[[nodiscard]] TableKind kind_of(const Table& table, std::size_t values_in_text,
                                const Expected& expected);

/// The path is empty if no cell has a move. The holes are only those that the grid marks.
[[nodiscard]] Reading read_grid(const Table& table, const Expected& expected);

}  // namespace knight::detail::pasted
