#include "check_tour/judgement.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string_view>
#include <utility>
#include <vector>

#include "notation/notation.hpp"

namespace knight::detail {
namespace {

std::string counted(std::size_t count, std::string_view one, std::string_view many) {
  return fmt::format("{} {}", count, count == 1 ? one : many);
}

std::string form_in_words(const pasted::Reading& reading) {
  if (reading.form == pasted::Form::grid) {
    return fmt::format("a grid numbered from {}, with row 1 at the {}", reading.first_number,
                       reading.row_1_last ? "bottom" : "top");
  }
  if (reading.form == pasted::Form::pairs) {
    return fmt::format("{} pairs counted from {}",
                       reading.column_first ? "(column, row)" : "(row, column)",
                       reading.pairs_from);
  }
  return "a list of square names";
}

std::string place_in_words(const pasted::Reading& reading) {
  if (reading.first_line == reading.last_line) {
    return fmt::format("line {}", reading.first_line);
  }
  return fmt::format("lines {} to {}", reading.first_line, reading.last_line);
}

std::vector<std::string> skipped_in_words(const pasted::Skipped& skipped) {
  std::vector<std::string> parts;
  const auto add = [&parts](std::size_t count, std::string_view one, std::string_view many) {
    if (count > 0) {
      parts.push_back(counted(count, one, many));
    }
  };
  add(skipped.stages, "earlier stage", "earlier stages");
  add(skipped.retellings, "repeat of a path", "repeats of a path");
  add(skipped.other_sizes, "grid of another size", "grids of other sizes");
  add(skipped.noise, "block with no path", "blocks with no path");
  return parts;
}

}  // namespace

std::string Judgement::tally() const {
  if (paths == 1 && skipped == pasted::Skipped{}) {
    return "";
  }
  std::string text = "Judged " + counted(paths, "path", "paths");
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

std::string Judgement::account() const {
  const Puzzle& puzzle = reading.puzzle;
  std::string text =
      fmt::format("Read as {}, on the {} board", form_in_words(reading), board_name(puzzle.board));
  if (!puzzle.holes.empty()) {
    text += " with " + counted(puzzle.holes.size(), "hole", "holes");
  }
  text += ".\n";
  if (reading.last_line > 1 || paths > 1) {
    text += fmt::format("The {} is on {}.\n", reading.form == pasted::Form::grid ? "grid" : "list",
                        place_in_words(reading));
  }
  if (!finding.visits_all && !reading.caveat.empty()) {
    text += fmt::format("{}\n", reading.caveat);
  }
  return text;
}

Judgement judge_text(ByteSource source, const pasted::Expected& expected) {
  pasted::Output output = pasted::read(std::move(source), expected);
  Judgement judgement{.paths = output.paths.size(), .skipped = output.skipped};
  for (pasted::Reading& reading : output.paths) {
    const bool is_short = reading.path.size() < square_count(reading.puzzle);
    if (is_short && judgement.finding.kind == Finding::not_a_tour) {
      continue;  // It can change nothing, and its board may be far larger than its text.
    }
    reading.puzzle.closed = expected.closed;
    Finding finding = judge_path(reading, expected.start);
    judgement.tours += finding.kind == Finding::tour ? 1U : 0U;
    if (&reading == output.paths.data() || finding.kind > judgement.finding.kind) {
      judgement.finding = std::move(finding);
      judgement.reading = std::move(reading);
    }
  }
  // An illegal path has the line of its fault already.
  const Finding::Kind kind = judgement.finding.kind;
  if (judgement.paths > 1 && kind != Finding::tour && kind != Finding::not_a_tour) {
    judgement.finding.explanation.insert(0, place_in_words(judgement.reading) + ": ");
  }
  return judgement;
}

}  // namespace knight::detail
