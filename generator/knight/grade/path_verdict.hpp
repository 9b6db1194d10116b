// What `knight show` makes of a path that it has read.
#pragma once

#include <optional>
#include <string>

#include "pasted/pasted.hpp"
#include "render/svg.hpp"

namespace knight::grade {

struct Finding {
  enum Kind { tour, not_closed, wrong_start, unfinished, not_a_tour };

  Kind kind = tour;
  std::string text;            // One line, without its end.
  std::optional<Flaw> flaw{};  // Unless it is a tour.
};

/// Also cuts the path down to its legal part, and marks a closed tour as such. Throws
/// pasted::Unclear rather than find fault with a reading that is in doubt. A tour must begin at
/// `start`, if that is given.
[[nodiscard]] Finding judge_path(pasted::Reading& reading, std::optional<Square> start = {});

/// For an unfinished path: a line on how it goes on or where it was lost, which `flaw` then marks.
/// Empty if the board is too large, or the reading does not place the path on it.
[[nodiscard]] std::string look_ahead(const pasted::Reading& reading, Flaw& flaw,
                                     const Control& control);

/// Lines on how the text was read.
[[nodiscard]] std::string account_of(const pasted::Reading& reading, const Finding& finding);

}  // namespace knight::grade
