// What the output of one run from a start holds.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "check_program/run/run_program.hpp"
#include "check_program/symmetry.hpp"
#include "check_tour/path_verdict.hpp"
#include "check_tour/reader/reader.hpp"

namespace knight::detail::check_program {

/// An output has a path, of which the worst is kept with its verdict, or text that is unclear, or
/// neither.
struct OutputVerdict {
  std::optional<PathVerdict> path_verdict{};
  reader::Reading reading{};
  std::string refusal{};  // Why it is unclear.
  std::string tally{};    // How many paths it has, if there are several.

  [[nodiscard]] bool is(PathVerdict::Kind kind) const {
    return path_verdict && path_verdict->kind == kind;
  }
  [[nodiscard]] bool has_legal_path() const { return path_verdict && !is(PathVerdict::not_a_tour); }
};

[[nodiscard]] inline bool was_stopped(const ProgramRun& run) {
  return run.end.kind == RunEnd::timed_out || run.end.kind == RunEnd::flooded;
}

/// At the end of the input, scanf leaves the answer to "again?" as it was, so a program may go
/// round until it is stopped in mid-line. This is its output without the repeats.
[[nodiscard]] std::string_view first_round(const ProgramRun& run);

/// Whether it had to be stopped, and was not just going round.
[[nodiscard]] inline bool hangs(const ProgramRun& run) {
  return was_stopped(run) && first_round(run) == run.output;
}

struct SentStart {
  Board board;
  Square square;
  bool by_name = false;
};

/// Reads `output` as if the board were printed in that way. A name means one square, so a start
/// that is both sent and printed by name is read as it is.
[[nodiscard]] OutputVerdict judge_output(std::string_view output, const Symmetry& symmetry,
                                         const SentStart& start);

/// The board of the tour in `output`, whatever its size.
[[nodiscard]] std::optional<Board> board_of_tour_in(std::string_view output);

}  // namespace knight::detail::check_program
