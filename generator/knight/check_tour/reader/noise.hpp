// A fault must never turn a path into noise, so all text is looked at again before it is skipped.
#pragma once

#include <cstddef>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::pasted {

/// The grids round some text, and the lines on which a row would belong to one of them.
struct Margins {
  int last_near_above = 0;
  int first_near_below = 0;  // 0 if there is no grid.
  std::size_t grid_width = 0;
  bool follows_grid = false;
};

/// Refuses text that holds no path as it stands, but may be a damaged grid, or a part of one.
void refuse_broken_grids(TokenSpan text, Margins margins);

/// The same for a list, in values that were read together or stand in a title.
void refuse_broken_list(TokenSpan text);

/// The same for text after the last list, which reaches over `extent`: it may be a further
/// list that breaks off too soon to be known as one.
void refuse_begun_list(TokenSpan text, Board extent);

}  // namespace knight::detail::pasted
