// Tells a list of squares from the titles and prompts round it, and reads it.
#pragma once

#include "pasted/tokens.hpp"

namespace knight::pasted {

/// Numbers and names only.
struct Text {
  Tokens body;
  Tokens titles;
  int interruption = 0;   // The line of a title inside the body.
  int doubtful_line = 0;  // One with a word, which may be a part of the tour.
};

[[nodiscard]] Text find_body(TokenSpan tokens);
/// The body must not be empty.
[[nodiscard]] Reading as_list(const Text& text, const Expected& expected);

}  // namespace knight::pasted
