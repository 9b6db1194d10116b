#include "check_program/boards.hpp"

#include <algorithm>
#include <utility>

#include "notation/notation.hpp"

namespace knight::detail::check_program {

namespace {

Blame::Cause cause_between_cases(const Trial& trial) {
  const RunEnd::Kind end = trial.run.end.kind;
  if (end == RunEnd::timed_out) {
    return Blame::hang;
  }
  const bool answers_are_right = end == RunEnd::clean && !trial.has_wrong_answer;
  return answers_are_right ? Blame::layout : Blame::state;
}

}  // namespace

BoardTester::BoardTester(Program program) : program_(std::move(program)) {
  for (const Board board : all_) {
    answers_[board] = answer_text(solve({board}).tour);
  }
}

Trial BoardTester::try_all() const {
  Progress progress("running all boards", 1);
  return attempt(all_, progress);
}

Blame BoardTester::blame(const Trial& whole) {
  Trial again;
  {
    Progress progress("running all boards again", repeats);
    for (std::size_t run = 0; run < repeats && again.grade() == Grade::accepted; ++run) {
      is_unsteady_ = run > 0;
      again = attempt(all_, progress);
    }
  }
  if (again.grade() == Grade::accepted) {
    return {Blame::not_repeated, whole.grade()};
  }
  // A slow first run may have hidden another fault, so the later one is followed up.
  grade_to_explain_ = again.grade();
  std::vector<Trial> alone = blame_single_boards();
  Blame found = alone.empty() ? blame_several_boards(std::move(again))
                              : Blame{Blame::single_boards, grade_to_explain_, std::move(alone)};
  if (whole.grade() == Grade::wrong_answer ||
      std::ranges::count(found.trials, Grade::wrong_answer, &Trial::grade) > 0) {
    found.grade = Grade::wrong_answer;
  }
  return found;
}

Score BoardTester::score(const Trial& whole) {
  if (whole.run.end.kind == RunEnd::clean) {
    return {whole.right_answers};
  }
  Score score{.not_tried = all_.size(), .is_of_single_runs = true};
  Progress progress("scoring each board alone", all_.size() - alone_.size());
  std::size_t time_outs = 0;
  for (const Board board : smallest_first()) {
    if (!alone_.contains(board) && time_outs >= most_time_outs) {
      break;
    }
    const Trial trial = alone_.contains(board) ? alone_.at(board) : attempt_alone(board, progress);
    --score.not_tried;
    score.right += trial.grade() == Grade::wrong_answer ? 0U : 1U;
    time_outs = trial.run.end.kind == RunEnd::timed_out ? time_outs + 1 : 0;
  }
  return score;
}

Trial BoardTester::attempt(const Boards& boards, Progress& progress, double timeout) const {
  ProgramRun run = program_.run({program_.command, judge_input(boards), timeout},
                                [&progress] { progress.advance(0); });
  progress.advance(1);
  check_answers::Grader grader(source_of(run.output));
  for (const Board board : boards) {
    grader.expect(board, answers_.at(board));
  }
  grader.finish();
  return {boards,
          std::move(run),
          grader.grade(),
          grader.faults(),
          grader.has_wrong_answer(),
          grader.right_cases()};
}

Trial BoardTester::attempt(const Boards& boards, Progress& progress) const {
  return attempt(boards, progress, program_.timeout);
}

Trial BoardTester::attempt_alone(Board board, Progress& progress) {
  Trial trial = attempt({board}, progress);
  trial.run.output = std::string();
  alone_[board] = trial;
  return trial;
}

Boards BoardTester::smallest_first() const {
  Boards boards = all_;
  std::ranges::stable_sort(boards, {}, area);
  return boards;
}

/// A presentation error does not explain a worse fault.
bool BoardTester::shows_fault(const Trial& trial) const {
  return trial.grade() == Grade::wrong_answer || trial.grade() == grade_to_explain_;
}

std::optional<Trial> BoardTester::fails_twice(const Boards& boards, Progress& progress) {
  const auto run_once = [&] {
    return boards.size() == 1 ? attempt_alone(boards[0], progress) : attempt(boards, progress);
  };
  if (!shows_fault(run_once())) {
    return std::nullopt;
  }
  Trial second = run_once();
  if (!shows_fault(second)) {
    is_unsteady_ = true;
    return std::nullopt;
  }
  return second;
}

std::vector<Trial> BoardTester::blame_single_boards() {
  constexpr std::size_t most_blamed = 3;
  const Boards boards = smallest_first();
  Progress progress("trying each board alone", boards.size() + most_blamed);
  std::vector<Trial> blamed;
  for (std::size_t at = 0; at < boards.size() && blamed.size() < most_blamed; ++at) {
    if (std::optional<Trial> trial = fails_twice({boards[at]}, progress)) {
      blamed.push_back(std::move(*trial));
    }
  }
  return blamed;
}

/// Every board passes alone, so the fault needs several cases in one run.
Blame BoardTester::blame_several_boards(Trial failing) {
  if (is_unsteady_) {
    return {Blame::unsteady, grade_to_explain_};
  }
  constexpr std::size_t runs_with_all_pairs = 250;  // About.
  Progress progress("trying boards together", runs_with_all_pairs);
  Shortened shortest = drop_last_cases(std::move(failing), progress);
  if (std::optional<Blame> blame = blame_if_it_passes_now(shortest, progress)) {
    return *blame;
  }
  Trial trial = std::move(shortest.trial);
  if (trial.boards.size() > 2) {
    trial = find_pair(trial.boards.back(), progress).value_or(trial);
  }
  return {cause_between_cases(trial), grade_to_explain_, {trial}};
}

/// Ends the input with the first case that goes wrong. A failure may cost a time-out, so the number
/// of cases is doubled from 1 before it is bisected.
BoardTester::Shortened BoardTester::drop_last_cases(Trial failing, Progress& progress) const {
  std::size_t passing_cases = 1;
  double passing_seconds = alone_.at(all_[0]).run.seconds;
  while (passing_cases + 1 < failing.boards.size()) {
    const std::size_t halfway = (passing_cases + failing.boards.size()) / 2;
    const std::size_t cases = std::min(2 * passing_cases, halfway);
    Trial trial = attempt(Boards(all_.data(), all_.data() + cases), progress);
    if (shows_fault(trial)) {
      failing = std::move(trial);
    } else {
      passing_cases = cases;
      passing_seconds = trial.run.seconds;
    }
  }
  const double last_case_seconds = alone_.at(failing.boards.back()).run.seconds;
  return {std::move(failing), passing_seconds + last_case_seconds};
}

/// Runs the input once more, after a time-out with as much time as a program needs that is only
/// slow. Gives nothing if it fails again.
std::optional<Blame> BoardTester::blame_if_it_passes_now(const Shortened& shortest,
                                                         Progress& progress) const {
  const double usual = program_.timeout;
  const double ample = shortest.expected_seconds + usual / 2;
  const bool may_be_slow = shortest.trial.run.end.kind == RunEnd::timed_out && ample > usual;
  const Trial again = attempt(shortest.trial.boards, progress, may_be_slow ? ample : usual);
  if (shows_fault(again)) {
    return std::nullopt;
  }
  const bool nears_limit = again.run.seconds > 0.75 * usual;
  if (may_be_slow && nears_limit) {
    return blame_slowness(again);
  }
  return Blame{Blame::unsteady, grade_to_explain_};
}

/// Tries each board before `last`, and then each pair of boards with a tour, since those leave the
/// most state behind.
std::optional<Trial> BoardTester::find_pair(Board last, Progress& progress) {
  Boards with_tour = all_;
  std::erase_if(with_tour, [this](Board board) { return answers_.at(board) == no_tour_text; });
  std::vector<Boards> pairs;
  for (const Board first : all_) {
    pairs.push_back({first, last});
  }
  for (const Board first : with_tour) {
    for (const Board second : with_tour) {
      pairs.push_back({first, second});
    }
  }
  for (const Boards& pair : pairs) {
    if (std::optional<Trial> trial = fails_twice(pair, progress)) {
      return trial;
    }
  }
  return std::nullopt;
}

Blame BoardTester::blame_slowness(const Trial& slow) const {
  const auto [quickest, slowest] = std::ranges::minmax_element(
      alone_, {}, [](const auto& entry) { return entry.second.run.seconds; });
  const double excess = slowest->second.run.seconds - quickest->second.run.seconds;
  return {Blame::slowness, grade_to_explain_, {slow}, slowest->first, excess};
}

}  // namespace knight::detail::check_program
