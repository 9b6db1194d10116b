// Finds the lines that may list squares, and groups those that are written alike and stand
// together.
#pragma once

#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::pasted {

struct Paragraph {
  std::vector<TokenSpan> lines;  // Without their labels. There is at least one.
  /// The titles and labels between it and its neighbours.
  TokenSpan before{};
  TokenSpan after{};
  int note_line = 0;  // Of a title that it has been joined across, or 0.
};

/// Whether the line is a row of marks, with at most a label at either end.
[[nodiscard]] bool is_picture_line(TokenSpan line);

/// The line of the first word among the tokens before `next_line`, or 0.
[[nodiscard]] int line_of_title(TokenSpan tokens, int next_line);

/// A title, a label, a wider gap or another kind of line ends a paragraph.
[[nodiscard]] std::vector<Paragraph> find_paragraphs(TokenSpan text);

}  // namespace knight::detail::pasted
