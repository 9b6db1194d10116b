// Finds the tables that are grids of move numbers, claims their cells, and reads them.
#pragma once

#include <vector>

#include "check_tour/reader/tables.hpp"
#include "check_tour/reader/tokens.hpp"

namespace knight::detail::reader {

/// The less the layout shows of a grid, the more evidence it needs. So these are asked in turn,
/// and the lists have their turn after the first.
class GridFinder {
 public:
  GridFinder(TokenSpan text, const Expected& expected, std::vector<Reading>& found)
      : text_(text), expected_(expected), found_(found) {}

  /// Grids in which most numbers are a knight's move from the next, or that have only begun.
  void find_walking();
  /// Grids that are printed on one line, or with one cell a line.
  void find_flat();
  /// Grids with many faults. If there is no tour, also those in which hardly a step is a move.
  void find_faulty();
  /// Grids with a side of 1 or 2, which look like coordinates or a count.
  void find_thin();

 private:
  void claim(const Table& table);

  TokenSpan text_;
  const Expected& expected_;
  std::vector<Reading>& found_;
  TextId knight_ = no_text;  // The mark that stood for the knight in an earlier grid.
};

}  // namespace knight::detail::reader
