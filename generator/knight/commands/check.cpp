#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "check_answers/grader.hpp"
#include "check_answers/testlib.hpp"
#include "cli/output.hpp"
#include "cli/words.hpp"
#include "commands/commands.hpp"
#include "input/judge_cases.hpp"
#include "input/source.hpp"

namespace knight::detail::commands {
namespace {

using check_answers::exit_check_failed;

struct CheckOptions {
  std::string input;
  std::string output;
  Typed answer;
  bool testlib = false;
  Typed report;
  Typed xml;
};

struct CheckResult {
  check_answers::Grade grade;
  std::vector<std::string> lines;
  std::string warning;
};

void require_one_stdin(const CheckOptions& options) {
  const std::array files{options.input, options.output, options.answer.value_or("")};
  if (std::ranges::count(files, "-") > 1) {
    throw Error("only one of INPUT, OUTPUT and ANSWER can be - (stdin)");
  }
}

ByteSource open_output(const CheckOptions& options) {
  return open_source(options.output, "the output to judge");
}

CheckResult check_files(const CheckOptions& options, ByteSource printed) {
  const Typed& answer = options.answer;
  check_answers::Grader output(std::move(printed));
  std::optional<check_answers::Grader> jury;
  if (answer) {
    jury.emplace(open_source(*answer, "the jury's output"));
  }
  const CasesRead read = for_each_case(options.input, [&](Board board, std::string_view right) {
    output.expect(board, right);
    if (jury) {
      jury->expect(board, right);
    }
  });
  output.finish();
  if (jury) {
    jury->finish();
    if (jury->grade() == check_answers::Grade::wrong_answer) {
      throw Error(fmt::format("{}: the ANSWER file is itself wrong: {}", source_name(*answer),
                              jury->faults()[0]));
    }
  }
  std::vector<std::string> lines = output.faults();
  if (output.grade() == check_answers::Grade::accepted) {
    lines = {counted(read.count, "scenario")};
  } else if (output.ended_early()) {
    lines.back() += "; a crash loses buffered output, and 'knight test' finds the board";
  }
  return {output.grade(), lines, read.warning};
}

check_answers::TestlibResult check_as_testlib(const CheckOptions& options) {
  try {
    if (!options.answer) {
      throw Error("--testlib needs INPUT, OUTPUT and ANSWER");
    }
    require_one_stdin(options);
    ByteSource printed;
    try {
      printed = open_output(options);
    } catch (const Error& error) {
      return {static_cast<int>(check_answers::Grade::presentation_error), error.what()};
    }
    const CheckResult result = check_files(options, printed);
    std::vector<std::string> parts = result.lines;
    if (!result.warning.empty()) {
      parts.push_back(result.warning);
    }
    return {static_cast<int>(result.grade), fmt::format("{}", fmt::join(parts, " | "))};
  } catch (const Error& error) {
    return {exit_check_failed, error.what()};
  }
}

int run_check(const CheckOptions& options) {
  if (options.testlib) {
    return check_answers::report_as_testlib(check_as_testlib(options), options.report,
                                            options.xml.has_value());
  }
  require_one_stdin(options);
  const CheckResult result = check_files(options, open_output(options));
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
  command->add_option("INPUT", options->input, "The judge input")->required();
  command->add_option("OUTPUT", options->output, "The output to judge; - is stdin")->required();
  command->add_option("ANSWER", options->answer, "The jury's output, which is checked too");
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
        check_answers::report_as_testlib({exit_check_failed, std::string(cause)}, std::nullopt,
                                         false);
      } else {
        report(name, cause);
      }
    };
  });
  return command->callback([options, &ending] { ending.status = run_check(*options); });
}

}  // namespace knight::detail::commands
