// Tests a solution of the judge problem, and narrows a failure down to its cause.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "board/board.hpp"
#include "check_answers/grader.hpp"
#include "check_program/program.hpp"
#include "cli/progress.hpp"

namespace knight::detail::check_program {

using check_answers::Grade;
using Boards = std::vector<Board>;

/// One run, and what `knight check` makes of its output.
struct Trial {
  Boards boards{};
  ProgramRun run{};
  Grade output_grade = Grade::accepted;
  std::vector<std::string> faults{};
  bool has_wrong_answer = false;
  std::size_t right_answers = 0;

  /// A crash or a time-out counts as a wrong answer.
  [[nodiscard]] Grade grade() const {
    return run.end.kind == RunEnd::clean ? output_grade : Grade::wrong_answer;
  }
};

struct Blame {
  enum Cause {
    single_boards,  // The first few that fail alone, smallest first.
    // With these, every board passes alone, and the one trial is the shortest that fails.
    layout,  // What stands between the answers.
    state,   // A wrong answer or a crash after other cases.
    hang,
    slowness,  // The trial was given longer, and finished.
    // With these, no input is to blame.
    not_repeated,
    unsteady,  // The same input fails on some runs only.
  };

  Cause cause;
  Grade grade;
  std::vector<Trial> trials{};
  /// For slowness: the slowest board, and its time beyond that of the quickest.
  Board slowest{};
  double slowest_seconds = 0;
};

struct Score {
  std::size_t right = 0;
  std::size_t not_tried = 0;
  bool is_of_single_runs = false;  // Otherwise it is that of the run on all boards.
};

class BoardTester {
 public:
  /// How often a failure must stay away to count as not repeated.
  static constexpr std::size_t repeats = 3;

  explicit BoardTester(Program program);

  [[nodiscard]] Trial try_all() const;
  /// For a result of `try_all` that is not accepted.
  [[nodiscard]] Blame blame(const Trial& whole);
  /// A run that broke off has lost answers, so then each board counts by a run of its own.
  [[nodiscard]] Score score(const Trial& whole);

 private:
  /// A failing run that passes without its last case.
  struct Shortened {
    Trial trial;
    double expected_seconds;  // The time without that case, plus the time of that case alone.
  };

  Trial attempt(const Boards& boards, Progress& progress, double timeout) const;
  Trial attempt(const Boards& boards, Progress& progress) const;
  Trial attempt_alone(Board board, Progress& progress);
  [[nodiscard]] Boards smallest_first() const;
  [[nodiscard]] bool shows_fault(const Trial& trial) const;
  std::optional<Trial> fails_twice(const Boards& boards, Progress& progress);
  std::vector<Trial> blame_single_boards();
  Blame blame_several_boards(Trial failing);
  Shortened drop_last_cases(Trial failing, Progress& progress) const;
  std::optional<Blame> blame_if_it_passes_now(const Shortened& shortest, Progress& progress) const;
  std::optional<Trial> find_pair(Board last, Progress& progress);
  [[nodiscard]] Blame blame_slowness(const Trial& slow) const;

  Program program_;
  Boards all_ = boards_up_to(judge_max_area);
  std::map<Board, std::string> answers_;
  Grade grade_to_explain_ = Grade::accepted;
  std::map<Board, Trial> alone_;  // The last run of each board alone, without its output.
  bool is_unsteady_ = false;
};

}  // namespace knight::detail::check_program
