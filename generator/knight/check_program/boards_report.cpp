#include "check_program/boards_report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <string_view>

#include "check_program/run/excerpt.hpp"
#include "notation/notation.hpp"

namespace knight::detail::check_program {
namespace {

std::string faults_under(const std::string& heading, const Trial& trial) {
  std::string text = heading + ":\n";
  if (trial.run.end.kind != RunEnd::clean) {
    // Its buffered output is lost, so faults in what came would blame the wrong boards.
    const bool right = trial.output_grade != Grade::wrong_answer;
    return fmt::format("{}  {}it {}\n", text, right ? "the answers were right, but then " : "",
                       trial.run.end.words);
  }
  for (const std::string& fault : trial.faults) {
    text += fmt::format("  {}\n", fault);
  }
  if (trial.run.left_open) {
    text += "  it ended, but at the time limit a process of its own still held the output open\n";
  }
  return text;
}

std::string faults_together(const Trial& trial) {
  const Boards& boards = trial.boards;
  return faults_under(
      boards.size() == 2
          ? fmt::format("{} and then {}", board_name(boards[0]), board_name(boards[1]))
          : fmt::format("No two cases that were tried show it; the first {} do", boards.size()),
      trial);
}

std::string cause_in_words(const Blame& blame, const Trial& whole) {
  std::string text;
  switch (blame.cause) {
    case Blame::single_boards:
      for (const Trial& trial : blame.trials) {
        text += faults_under(fmt::format("board {} alone", board_name(trial.boards[0])), trial);
      }
      break;
    case Blame::layout:
      // White space needs no more words than it has had.
      return blame.grade == Grade::presentation_error
                 ? ""
                 : "Every board passes alone: the fault is in going from one case to the next.\n" +
                       faults_together(blame.trials[0]);
    case Blame::state:
      return "Every board passes alone: state is carried from case to case.\n" +
             faults_together(blame.trials[0]);
    case Blame::hang:
      return "Every board passes alone, but it hangs on a case that follows others.\n" +
             faults_together(blame.trials[0]);
    case Blame::slowness:
      return fmt::format(
          "Every board passes alone, but their times add up: the first {} take {:.2f} s. The "
          "slowest is {}, with {:.2f} s more than the quickest.\n",
          blame.trials[0].boards.size(), blame.trials[0].run.seconds, board_name(blame.slowest),
          blame.slowest_seconds);
    case Blame::not_repeated:
      return fmt::format("That did not repeat: {} more runs of the same input were accepted. {}\n",
                         BoardTester::repeats,
                         whole.run.end.kind == RunEnd::timed_out
                             ? "A first run can be slow, or the machine busy; test it again."
                             : "Look for an uninitialised value, or a file that a run leaves.");
    case Blame::unsteady:
      return "That did not repeat every time: the same input fails on some runs and passes on "
             "others. Look for an uninitialised value, randomness, or a time near the limit.\n";
  }
  return text;
}

/// Only that of one run: the others mostly say the same.
std::string one_stderr(const Blame& blame, const Trial& whole) {
  const auto has_one = [](const Trial& trial) {
    return trial.run.end.kind != RunEnd::clean && !trial.run.errors.empty();
  };
  const auto found = std::ranges::find_if(blame.trials, has_one);
  if (found == blame.trials.end()) {
    return has_one(whole) ? quoted_lines("Its stderr on all boards:", whole.run.errors) : "";
  }
  return quoted_lines(found->boards.size() == 1
                          ? fmt::format("Its stderr on {}:", board_name(found->boards[0]))
                          : "Its stderr on those:",
                      found->run.errors);
}

}  // namespace

std::string verdict_on_all(const Trial& whole) {
  const Grade grade = whole.grade();
  if (grade == Grade::accepted) {
    return fmt::format("accepted: all {} boards\n", whole.boards.size());
  }
  const std::string_view word = grade == Grade::wrong_answer ? "failed" : verdict(grade);
  const std::size_t all = whole.boards.size();
  if (whole.run.end.kind == RunEnd::clean && whole.right_answers < all) {
    return faults_under(
        fmt::format("{}: {} of the {} boards, in one run", word, all - whole.right_answers, all),
        whole);
  }
  return faults_under(fmt::format("{}: one run with all {} boards", word, all), whole);
}

std::string explain_blame(const Blame& blame, const Trial& whole) {
  const std::string text = cause_in_words(blame, whole) + one_stderr(blame, whole);
  if (blame.trials.empty() || blame.cause == Blame::slowness) {
    return text + "The input is that of 'knight cases --all'.\n";
  }
  return text + "The smallest input found that shows it:\n" + judge_input(blame.trials[0].boards);
}

std::string score_of_boards(const Score& score, const Trial& whole) {
  std::string text = fmt::format("{} of {} boards right", score.right, whole.boards.size());
  if (score.is_of_single_runs) {
    text += " when each is run alone";
  }
  if (score.not_tried > 0) {
    text +=
        fmt::format("; {} not tried, after {} time-outs in a row", score.not_tried, most_time_outs);
  }
  if (score.right == whole.boards.size() && whole.grade() != Grade::accepted) {
    text += ", but the run with all of them is not accepted";
  }
  return text + "\n";
}

}  // namespace knight::detail::check_program
