// Tests a program that finds a tour from a typed start, from every square.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "check_program/output_verdict.hpp"
#include "check_program/program.hpp"
#include "check_program/run_template.hpp"
#include "check_program/symmetry.hpp"

namespace knight::detail::check_program {

struct StartRun {
  enum Verdict {
    tour,
    none_exists,
    // The rest are faults.
    illegal,
    stuck,
    elsewhere,
    missed,
    silent,
    unclear,
    crashed,
    timed_out,
    timed_out_once,
    flooded,
  };

  Square start;
  bool has_tour = false;
  RunRequest request{};
  ProgramRun run{};                    // Without its output.
  std::vector<std::string> excerpt{};  // Of its output.
  bool loops = false;                  // It was stopped while it printed one text over and over.
  bool needed_second_run = false;
  OutputVerdict printed{};
  std::optional<Board> other_board{};  // That of its tour, if that is not the one wanted.
  Verdict verdict = tour;

  [[nodiscard]] bool gave_tour() const { return printed.is(PathVerdict::tour); }
  [[nodiscard]] bool passes() const { return verdict == tour || verdict == none_exists; }
};

/// Another way to send the start, and the start from which it gave a tour.
struct WorkingInput {
  RunTemplate run_template;
  Square start;
};

struct StartsResult {
  Board board;
  /// In square order. The test stops early if the first few never end.
  std::vector<StartRun> runs{};
  Symmetry symmetry = symmetries[0];
  /// No output had a path, so the fault may well lie in what was sent.
  bool nothing_read = false;
  /// If several paths begin elsewhere, and all on one square.
  std::optional<Square> always_from{};
  /// Looked for only if nearly all starts failed.
  std::optional<WorkingInput> working_input{};
  /// If no input gave a tour of this board, and all tours are of one other.
  std::optional<Board> other_board{};
};

/// `send` is the input. In it and in the arguments, {row} and its like stand for the start.
[[nodiscard]] StartsResult test_starts(const Program& program, Board board,
                                       const std::string& send);

}  // namespace knight::detail::check_program
