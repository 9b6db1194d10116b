#include "check_tour/text_verdict.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>
#include <utility>
#include <vector>

#include "check_tour/reader/evidence.hpp"
#include "cli/words.hpp"
#include "notation/notation.hpp"

namespace knight::detail {
namespace {

std::string form_in_words(const reader::Reading& reading) {
  switch (reading.form) {
    case reader::Form::grid:
      return fmt::format("a grid numbered from {}, with row 1 at the {}", reading.first_number,
                         reading.row_1_last ? "bottom" : "top");
    case reader::Form::pairs:
      return fmt::format("{} pairs counted from {}",
                         reading.column_first ? "(column, row)" : "(row, column)",
                         reading.counted_from);
    case reader::Form::numbers:
      return fmt::format("squares numbered from {}, {}", reading.counted_from,
                         reading.column_first ? "column by column" : "row by row");
    case reader::Form::json:
      return "JSON";
    case reader::Form::names:
      break;
  }
  return "a list of square names";
}

std::string place_in_words(const reader::Reading& reading) {
  if (reading.first_line == reading.last_line) {
    return fmt::format("line {}", reading.first_line);
  }
  return fmt::format("lines {} to {}", reading.first_line, reading.last_line);
}

std::vector<std::string> skipped_in_words(const reader::Skipped& skipped) {
  std::vector<std::string> parts;
  const auto add = [&parts](std::size_t count, std::string_view one, std::string_view many) {
    if (count > 0) {
      parts.push_back(counted(count, one, many));
    }
  };
  add(skipped.stages, "earlier stage", "earlier stages");
  add(skipped.traces, "trace of a search", "traces of a search");
  add(skipped.retellings, "repeat of a path", "repeats of a path");
  add(skipped.other_sizes, "grid of another size", "grids of other sizes");
  return parts;
}

/// Such a path need not be judged, and its board may be far larger than its text.
bool changes_nothing(const reader::Reading& reading, PathVerdict::Kind worst,
                     std::optional<Square> start) {
  if (reader::is_full(reading)) {
    return false;
  }
  const bool begins_well = reading.path[0] == start.value_or(reading.path[0]);
  const PathVerdict::Kind if_sound =
      begins_well ? PathVerdict::unfinished : PathVerdict::wrong_start;
  return worst == PathVerdict::not_a_tour || (worst >= if_sound && reader::is_sound(reading));
}

}  // namespace

std::string TextVerdict::tally() const {
  if (paths == 1 && skipped == reader::Skipped{}) {
    return "";
  }
  std::string text = "Judged " + counted(paths, "path");
  if (paths > 1 && tours == paths) {
    text += ": all are right";
  } else if (paths > 1) {
    text += fmt::format(": {} right, and this is the worst", counted(tours, "is", "are"));
  }
  if (const std::vector<std::string> parts = skipped_in_words(skipped); !parts.empty()) {
    text += fmt::format("; skipped {}", fmt::join(parts, ", "));
  }
  return text + ".\n";
}

std::string TextVerdict::account() const {
  const Puzzle& puzzle = reading.puzzle;
  std::string text =
      fmt::format("Read as {}, on the {} board", form_in_words(reading), board_name(puzzle.board));
  if (!puzzle.holes.empty()) {
    text += " with " + counted(puzzle.holes.size(), "hole");
  }
  text += ".\n";
  if (reading.last_line > 1 || paths > 1) {
    text += fmt::format("The {} is on {}.\n", reading.form == reader::Form::grid ? "grid" : "list",
                        place_in_words(reading));
  }
  if (!worst.visits_all && !reading.caveat.empty()) {
    text += fmt::format("{}\n", reading.caveat);
  }
  return text;
}

std::string TextVerdict::miscount(std::uint64_t expected_tours) const {
  std::string text = counted(tours, "different tour");
  if (tours != expected_tours) {
    text += fmt::format(", not {}", expected_tours);
  }
  if (first_repeat) {
    text += fmt::format("; the path on line {} repeats the one on line {}", first_repeat->line,
                        first_repeat->first_line);
  }
  return text;
}

TextVerdict judge_text(ByteSource source, const reader::Expected& expected) {
  reader::Output output = reader::read(std::move(source), expected);
  TextVerdict text_verdict{
      .paths = output.paths.size(), .skipped = output.skipped, .first_repeat = output.first_repeat};
  for (reader::Reading& reading : output.paths) {
    if (changes_nothing(reading, text_verdict.worst.kind, expected.start)) {
      continue;
    }
    reading.puzzle.closed = expected.closed;
    PathVerdict path_verdict = judge_path(reading, expected.start);
    text_verdict.tours += path_verdict.kind == PathVerdict::tour ? 1U : 0U;
    if (&reading == output.paths.data() || path_verdict.kind > text_verdict.worst.kind) {
      text_verdict.worst = std::move(path_verdict);
      text_verdict.reading = std::move(reading);
    }
  }
  // An illegal path has the line of its fault already.
  const PathVerdict::Kind kind = text_verdict.worst.kind;
  if (text_verdict.paths > 1 && kind != PathVerdict::tour && kind != PathVerdict::not_a_tour) {
    text_verdict.worst.explanation.insert(0, place_in_words(text_verdict.reading) + ": ");
  }
  return text_verdict;
}

}  // namespace knight::detail
