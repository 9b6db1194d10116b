#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "check_program/boards.hpp"
#include "check_program/boards_report.hpp"
#include "check_program/starts.hpp"
#include "check_program/starts_advice.hpp"
#include "check_program/starts_report.hpp"
#include "cli/number.hpp"
#include "cli/output.hpp"
#include "commands/commands.hpp"
#include "input/squares.hpp"

namespace knight::detail::commands {
namespace {

using namespace check_program;

constexpr int exit_cannot_run = 3;

struct TestOptions {
  std::vector<std::string> command;
  Typed timeout;
  Typed starts;
  std::string send{default_send};
};

/// Nothing unless one of our options stands among the program's arguments.
std::string note_on_late_option(const CLI::App& ours, const std::vector<std::string>& command) {
  for (const std::string& word : std::span(command).subspan(1)) {
    const std::string name = word.substr(0, word.find('='));
    if (name.starts_with("--") && ours.get_option_no_throw(name) != nullptr) {
      return fmt::format(
          "Note: {} went to your program. The options of knight test go before the command.\n",
          quote(name));
    }
  }
  return "";
}

int test_boards(const Program& program, const std::string& note_on_failure) {
  BoardTester tester(program);
  const Trial whole = tester.try_all();
  print(verdict_on_all(whole));
  Grade grade = whole.grade();
  if (grade != Grade::accepted) {
    flush_output();  // Finding the cause may take long, and so may the score.
    const Blame blame = tester.blame(whole);
    print(explain_blame(blame, whole) + note_on_failure);
    flush_output();
    grade = blame.grade;
  }
  print(score_of_boards(tester.score(whole), whole));
  return static_cast<int>(grade);
}

int test_from_starts(const Program& program, const TestOptions& options,
                     const std::string& note_on_failure) {
  const Board board = parse_board(*options.starts, std::nullopt, lettered_max_side);
  const StartsResult result = test_starts(program, board, options.send);
  const bool passes = std::ranges::all_of(result.runs, &StartRun::passes);
  print(verdict_on_starts(result));
  flush_output();
  print(faults_of_starts(result));
  if (!passes) {
    const RunTemplate typed{program.command, options.send};
    print(note_on_failure + note_on_unknown_word(typed));
    print(advice_on_command(result, typed, options.timeout));
  }
  print(score_of_starts(result));
  return passes ? exit_done : exit_no;
}

int run_test(const CLI::App& ours, const TestOptions& options) {
  const Program program{options.command,
                        parse_amount("--timeout", options.timeout.value_or("2"), "seconds", 3600)};
  const std::string note = note_on_late_option(ours, options.command);
  return options.starts ? test_from_starts(program, options, note) : test_boards(program, note);
}

}  // namespace

CLI::App* add_test(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<TestOptions>();
  CLI::App* const command =
      program.add_subcommand("test", "Run your program, and find the boards or starts it fails");
  command
      ->add_option("COMMAND", options->command,
                   "Your program and its arguments; no shell reads them")
      ->required();
  command->add_option("--timeout", options->timeout, "The limit for each run; 2 if absent")
      ->option_text("SECONDS");
  command
      ->add_option(
          "--starts", options->starts,
          "Run it from each square of this board, sides up to 26,\nand not on the judge's boards")
      ->option_text("P[xQ]");
  command
      ->add_option("--send", options->send,
                   "Its input, with --starts; '{row}\\n{col}\\n' if absent.\n"
                   "{square} is C4, {lower} is c4, and {index} counts row\n"
                   "by row. {row0}, {col0} and {index0} count from 0.\n"
                   "These words are replaced in its arguments too")
      ->option_text("TEXT")
      ->needs("--starts");
  command->positionals_at_end()->footer(
      "Options go before COMMAND. This is no sandbox: run only what you trust.\n"
      "Exits with 0 for accepted, 1 for failed, 2 for a presentation error, and 3 if\n"
      "the command could not be run.\n\n"
      "Example:\n  knight test python3 solution.py\n"
      "  knight test --starts 8 --send '{row0} {col0}\\n' ./tour");
  command->preparse_callback(
      [&ending](std::size_t /*words*/) { ending.failure_status = exit_cannot_run; });
  return command->callback(
      [command, options, &ending] { ending.status = run_test(*command, *options); });
}

}  // namespace knight::detail::commands
