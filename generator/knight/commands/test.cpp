#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

#include "board/notation.hpp"
#include "commands/commands.hpp"
#include "grade/grader.hpp"
#include "run/run_program.hpp"
#include "support/output.hpp"
#include "support/progress.hpp"

namespace knight::commands {
namespace {

constexpr int exit_cannot_run = 3;

using Boards = std::vector<Board>;
using grade::Grade;

struct Trial {
  Boards boards;
  Grade grade = Grade::accepted;  // A crash or a time-out counts as a wrong answer.
  std::vector<std::string> faults;
  bool timed_out = false;
  double seconds = 0;
};

class Tester {
 public:
  Tester(std::vector<std::string> command, double timeout)
      : command_(std::move(command)), timeout_(timeout) {
    for (const Board board : boards_up_to(judge_max_area)) {
      answers_[board] = answer_text(solve({board}).tour);
    }
  }

  int run() {
    const Trial whole = [this] {
      Progress progress("running all boards", 1);
      return attempt(boards_up_to(judge_max_area), progress);
    }();
    if (whole.grade == Grade::accepted) {
      print(fmt::format("accepted: all {} boards\n", whole.boards.size()));
      return exit_done;
    }
    sought_ = whole.grade;
    describe(fmt::format("{}: all {} boards together",
                         sought_ == Grade::wrong_answer ? "failed" : verdict(sought_),
                         whole.boards.size()),
             whole);
    const std::vector<Trial> alone = blame_single_boards(whole.boards);
    for (const Trial& trial : alone) {
      describe(fmt::format("board {} alone", name(trial.boards[0])), trial);
    }
    if (alone.empty() && whole.timed_out && seconds_alone_ > timeout_) {
      print(
          fmt::format("Every board passes alone, but their times add up to {:.1f} s; the slowest "
                      "is {}, with {:.2f} s.\n",
                      seconds_alone_, name(slowest_.boards[0]), slowest_.seconds));
      print("The input that shows it is that of 'knight cases --all'.\n");
    } else {
      const Boards smallest = alone.empty() ? blame_several_boards(whole) : alone[0].boards;
      print("The smallest input found that shows it:\n" + judge_input(smallest));
    }
    const bool failed = std::ranges::count(alone, Grade::wrong_answer, &Trial::grade) > 0;
    return static_cast<int>(failed ? Grade::wrong_answer : whole.grade);
  }

 private:
  Trial attempt(const Boards& boards, Progress& progress) const {
    const ProgramRun run =
        run_program(command_, judge_input(boards), timeout_, [&progress] { progress.advance(0); });
    progress.advance(1);
    std::string_view unread = run.output;
    grade::Grader grader([&unread] { return std::exchange(unread, {}); });
    for (const Board board : boards) {
      grader.expect(board, answers_.at(board));
    }
    grader.finish();
    Trial trial{boards, grader.grade(), grader.faults(), run.timed_out, run.seconds};
    if (!run.failure.empty()) {
      // Its buffered output is lost, so faults in what came would blame the wrong boards.
      const bool right = trial.grade != Grade::wrong_answer;
      trial.grade = Grade::wrong_answer;
      trial.faults = {(right ? "the answers were right, but then it " : "it ") + run.failure};
      if (!run.end_of_errors.empty()) {
        trial.faults.push_back(
            fmt::format("its stderr ends with '{}'", printable(run.end_of_errors)));
      }
    }
    return trial;
  }

  /// A presentation error does not explain a worse fault.
  [[nodiscard]] bool shows_it(const Trial& trial) const {
    return trial.grade == Grade::wrong_answer || trial.grade == sought_;
  }

  static void describe(const std::string& heading, const Trial& trial) {
    print(heading + ":\n");
    for (const std::string& fault : trial.faults) {
      print(fmt::format("  {}\n", fault));
    }
    flush_output();
  }

  /// The first few that fail alone, smallest first.
  std::vector<Trial> blame_single_boards(Boards boards) {
    constexpr std::size_t most_blamed = 3;
    std::ranges::stable_sort(boards, {}, area);
    Progress progress("trying each board alone", boards.size());
    std::vector<Trial> blamed;
    for (std::size_t at = 0; at < boards.size() && blamed.size() < most_blamed; ++at) {
      const Trial trial = attempt({boards[at]}, progress);
      seconds_alone_ += trial.seconds;
      slowest_ = trial.seconds >= slowest_.seconds ? trial : slowest_;
      if (shows_it(trial)) {
        blamed.push_back(trial);
      }
    }
    return blamed;
  }

  Boards blame_several_boards(const Trial& whole) {
    print(
        "Every board passes alone: state is carried from case to case, or the fault lies between "
        "cases.\n");
    flush_output();
    const Trial smallest = find_smallest(whole);
    if (smallest.boards.size() == 2) {
      describe(fmt::format("{} and then {}", name(smallest.boards[0]), name(smallest.boards[1])),
               smallest);
    } else {
      describe(fmt::format("No two cases that were tried show it; the first {} do",
                           smallest.boards.size()),
               smallest);
    }
    return smallest.boards;
  }

  /// Bisection finds the first case that goes wrong. Each board is then tried before it, and after
  /// that each pair of boards with a tour, since those leave the most state behind.
  [[nodiscard]] Trial find_smallest(Trial failing) const {
    const Boards all = failing.boards;
    Boards with_tour = all;
    std::erase_if(with_tour, [this](Board board) { return answers_.at(board) == no_tour_text; });
    Progress progress("trying boards together",
                      7 + all.size() + with_tour.size() * with_tour.size());
    for (std::size_t passing = 1; passing + 1 < failing.boards.size();) {
      const std::size_t tried = (passing + failing.boards.size()) / 2;
      if (Trial trial = attempt({all.data(), all.data() + tried}, progress); shows_it(trial)) {
        failing = std::move(trial);
      } else {
        passing = tried;
      }
    }
    std::vector<Boards> pairs;
    for (const Board first : all) {
      pairs.push_back({first, failing.boards.back()});
    }
    for (const Board first : with_tour) {
      for (const Board second : with_tour) {
        pairs.push_back({first, second});
      }
    }
    for (const Boards& pair : pairs) {
      if (Trial trial = attempt(pair, progress); shows_it(trial)) {
        return trial;
      }
    }
    return failing;
  }

  std::vector<std::string> command_;
  double timeout_;
  std::map<Board, std::string> answers_;
  Grade sought_ = Grade::accepted;
  double seconds_alone_ = 0;
  Trial slowest_;
};

struct TestOptions {
  std::vector<std::string> command;
  std::string timeout = "2";
};

int run_test(const TestOptions& options) {
  const std::string& typed = options.timeout;
  char* end = nullptr;
  const double timeout = std::strtod(typed.c_str(), &end);
  if (typed.find_first_not_of("0123456789.") != std::string::npos || *end != '\0' ||
      timeout < 0.001 || timeout > 3600) {
    throw Error(
        fmt::format("--timeout: {} is not a number of seconds from 0.001 to 3600", quote(typed)));
  }
  return Tester(options.command, timeout).run();
}

}  // namespace

CLI::App* add_test(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<TestOptions>();
  CLI::App* const command =
      program.add_subcommand("test", "Run your solution, and find the boards that it fails");
  command
      ->add_option("COMMAND", options->command,
                   "Your program and its arguments; no shell reads them")
      ->required();
  command->add_option("--timeout", options->timeout, "The limit for each run; 2 if absent")
      ->option_text("SECONDS");
  command->positionals_at_end()->footer(
      "Options go before COMMAND. This is no sandbox: run only what you trust.\n"
      "Exits with 0 for accepted, 1 for failed, 2 for a presentation error, and 3 if\n"
      "the command could not be run.\n\n"
      "Example:\n  knight test python3 solution.py");
  command->preparse_callback(
      [&ending](std::size_t /*words*/) { ending.failure_status = exit_cannot_run; });
  return command->callback([options, &ending] { ending.status = run_test(*options); });
}

}  // namespace knight::commands
