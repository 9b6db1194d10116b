#include "render/grid.hpp"

#include <fmt/format.h>

#include "board/notation.hpp"
#include "support/output.hpp"

namespace knight {

void Grid::print_rows(bool labelled, Progress& progress) const {
  // No column's name is longer than the largest move number.
  const std::size_t width = std::to_string(board_.area()).size();
  const std::size_t margin = std::to_string(board_.rows).size();
  BufferedOutput out;
  if (labelled) {
    out.add(std::string(margin + 2, ' '));
    for (int column = 0; column < board_.columns; ++column) {
      out.add(fmt::format(" {:>{}}", column_name(column), width));
    }
    out.add(fmt::format("\n{:{}} +{:-<{}}\n", "", margin, "",
                        (width + 1) * static_cast<std::size_t>(board_.columns)));
  }
  for (int row = 0; row < board_.rows; ++row) {
    if (labelled) {
      out.add(fmt::format("{:>{}} | ", row + 1, margin));
    }
    for (int column = 0; column < board_.columns; ++column) {
      const fmt::format_int number(numbers_[place({column, row})]);
      out.add(std::string(width - number.size() + (column == 0 ? 0 : 1), ' '));
      out.add({number.data(), number.size()});
    }
    out.add("\n");
    progress.advance(static_cast<std::size_t>(board_.columns));
  }
  out.flush();
}

}  // namespace knight
