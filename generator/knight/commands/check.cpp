#include <fmt/format.h>

#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "check_answers/check_files.hpp"
#include "check_answers/testlib.hpp"
#include "cli/output.hpp"
#include "commands/commands.hpp"

namespace knight::detail::commands {
namespace {

using namespace check_answers;

struct CheckOptions {
  FilesToCheck files;
  bool testlib = false;
  Typed report;
  Typed xml;
};

int run_check(const CheckOptions& options) {
  if (options.testlib) {
    return report_as_testlib(check_as_testlib(options.files), options.report,
                             options.xml.has_value());
  }
  const CheckResult result = check_files(options.files);
  if (!result.warning.empty()) {
    report("knight check", result.warning);
  }
  for (const std::string& line : result.lines) {
    print(fmt::format("{}: {}\n", verdict(result.grade), line));
  }
  return static_cast<int>(result.grade);
}

/// To CLI11, testlib's -appes or -APPES is the option -a or -A with a value.
void require_rest_of_appes(const std::string& rest) {
  if (rest != "ppes" && rest != "PPES") {
    throw Error(quote("-a" + rest) + " was not expected; see --help");
  }
}

/// Only a judge system passes these, so the help leaves them out.
void add_judge_system_options(CLI::App& command, CheckOptions& options, CLI::Option* testlib) {
  for (CLI::Option* const option :
       {command.add_option("REPORT", options.report), command.add_option("--testset"),
        command.add_option("--group"),
        command.add_option("-a,-A", options.xml)->each(require_rest_of_appes)}) {
    option->group(hidden)->needs(testlib);
  }
}

}  // namespace

CLI::App* add_check(CLI::App& program, Ending& ending) {
  const auto options = std::make_shared<CheckOptions>();
  CLI::App* const command =
      program.add_subcommand("check", "Judge a saved output, and say what is wrong with it");
  command->add_option("INPUT", options->files.input, "The judge input")->required();
  command->add_option("OUTPUT", options->files.output, "The output to judge; - is stdin")
      ->required();
  command->add_option("ANSWER", options->files.answer, "The jury's output, which is checked too");
  CLI::Option* const testlib = command->add_flag(
      "--testlib", options->testlib, "Report as a testlib checker does, for a judge system");
  add_judge_system_options(*command, *options, testlib);
  command->footer(
      "Exits with 0 for accepted, 1 for a wrong answer, 2 for a presentation error,\n"
      "and 3 if the check itself failed.\n\n"
      "Example:\n  ./solution < cases.in | knight check cases.in -");
  command->preparse_callback([&ending, testlib](std::size_t /*words*/) {
    ending.failure_status = exit_check_failed;
    ending.report_failure = [testlib](std::string_view name, std::string_view cause) {
      if (testlib->count() > 0) {
        report_as_testlib({exit_check_failed, std::string(cause)}, std::nullopt, false);
      } else {
        report(name, cause);
      }
    };
  });
  return command->callback([options, &ending] { ending.status = run_check(*options); });
}

}  // namespace knight::detail::commands
