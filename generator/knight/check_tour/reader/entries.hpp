// Reads the squares of a paragraph, as names or as pairs, and takes out the numbers of the moves.
#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "check_tour/reader/paragraphs.hpp"

namespace knight::detail::pasted {

/// A square as it is written: a pair is not yet counted from 0.
struct Entry {
  Square square;
  int line = 0;
  bool begins_row = false;  // It is the first on its line, or in its brackets.
};

using EntrySpan = std::span<const Entry>;

/// The squares of a paragraph, or of one list.
struct Listing {
  Form form = Form::names;
  std::vector<Entry> entries{};
  bool is_numbered = false;
  std::size_t first_number = 1;
  bool has_separators = false;
  TokenSpan before{};  // As in Paragraph.
  TokenSpan after{};
  bool runs_into_next = false;  // Only the squares show where it ends.
  int note_line = 0;            // A line within it that has a word, or 0.
  std::string fault{};          // If not empty, why the values are no squares, with the line.
};

[[nodiscard]] Listing read_entries(const Paragraph& paragraph);

/// Whether most steps are a knight's, and the lines are no counters. Staying put is no step.
[[nodiscard]] bool is_path_like(const Listing& listing);

/// Whether it is like a path, and all its values could be read.
[[nodiscard]] bool is_list(const Listing& listing);

/// Joins the paragraphs that a gap or a note has torn so that a part cannot be read alone: within a
/// step, or with too few steps to show that they are numbered.
[[nodiscard]] std::vector<Paragraph> join_torn(const std::vector<Paragraph>& paragraphs);

/// The smallest board from A1 that holds the squares.
[[nodiscard]] Board extent_of(EntrySpan entries);

/// Whether there are enough squares to tell a path from a mention of its ends, or of a move.
[[nodiscard]] bool stands_out(EntrySpan entries);

}  // namespace knight::detail::pasted
