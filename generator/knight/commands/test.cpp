#include <fmt/format.h>

#include <cstdlib>
#include <memory>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "commands/test_report.hpp"
#include "support/output.hpp"
#include "tester/boards.hpp"

namespace knight::commands {
namespace {

constexpr int exit_cannot_run = 3;

struct TestOptions {
  std::vector<std::string> command;
  std::string timeout = "2";
};

double read_timeout(const std::string& typed) {
  char* end = nullptr;
  const double timeout = std::strtod(typed.c_str(), &end);
  if (typed.find_first_not_of("0123456789.") != std::string::npos || *end != '\0' ||
      timeout < 0.001 || timeout > 3600) {
    throw Error(
        fmt::format("--timeout: {} is not a number of seconds from 0.001 to 3600", quote(typed)));
  }
  return timeout;
}

int test_boards(const tester::Program& program) {
  tester::BoardTester tester(program);
  const tester::Trial whole = tester.try_all();
  print(verdict_on_all(whole));
  if (whole.grade() == grade::Grade::accepted) {
    return exit_done;
  }
  flush_output();  // Finding the cause may take long.
  const tester::Blame blame = tester.blame(whole);
  print(explain_blame(blame, whole));
  return static_cast<int>(blame.grade);
}

int run_test(const TestOptions& options) {
  const tester::Program program{options.command, read_timeout(options.timeout)};
  return test_boards(program);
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
