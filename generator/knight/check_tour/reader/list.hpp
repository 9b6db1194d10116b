// Reads the path in a list of squares, and puts it on its board.
#pragma once

#include "check_tour/reader/spellings.hpp"

namespace knight::detail::reader {

/// Squares in a row that may be a path.
struct Listing {
  enum Kind {
    path,
    trace,   // Of a search that turns back now and then.
    probes,  // Of a search that hardly gets on, or the squares that it looks at.
  };

  Kind kind = path;
  Form form = Form::names;
  TextId spelling = no_text;
  Numbering numbering{};  // If the squares are numbers.
  Spots spots;
  std::size_t repeats = 0;     // Spots whose square has come before.
  bool its_like_walk = false;  // Most steps between squares that are written alike are moves.
};

/// `others_count_from_0` settles what pairs count from, if these do not show it.
[[nodiscard]] Reading read_list(TokenSpan text, Listing listing, const Expected& expected,
                                bool others_count_from_0);

}  // namespace knight::detail::reader
