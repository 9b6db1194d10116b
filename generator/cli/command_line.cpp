#include "cli/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>
#include <string_view>
#include <vector>

#include "cli/mistakes.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"

namespace knight::detail {
namespace {

void apply_conventions(CLI::App& command, const std::string& version) {
  command.formatter_fn(help_text)->allow_extras()->allow_windows_style_options(false);
  // This also keeps CLI11 from leaving a subcommand at a "--" after its last operand.
  command.add_option("SURPLUS")->group(hidden)->allow_extra_args()->each(
      [](const std::string& word) {
        throw Error(quote(word) +
                    " was not expected; a value with blanks goes in quotes; see --help");
      });
  for (CLI::Option* const option : command.get_options()) {
    const bool is_list = option->get_expected_max() > 1;
    option->type_name(option->get_option_text());  // For the message that a value is missing.
    option->transform(unshielded);
    option->multi_option_policy(is_list ? CLI::MultiOptionPolicy::TakeAll
                                        : CLI::MultiOptionPolicy::TakeLast);
  }
  command.set_help_flag("-h,--help", "Print this help and exit");
  command.set_version_flag("--version", version, "Print the version and exit");
}

void parse_and_act(CLI::App& program, std::span<char*> words) {
  std::vector<std::string> last_first;
  for (const char* const word : words) {
    last_first.push_back(shielded(program, word));
  }
  std::ranges::reverse(last_first);
  program.parse_complete_callback([&program] {
    refuse_unknown_options(program);
    refuse_repeated_options(program);
  });
  try {
    program.parse(last_first);
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
  } catch (const CLI::Success&) {
    print(program.help());
  } catch (const CLI::ParseError& error) {
    refuse_unknown_options(program);  // One would explain the other faults, so it comes first.
    throw Error(printable(error.what()) + "; see --help");
  } catch (const Error&) {
    refuse_unknown_options(program);
    throw;
  }
  flush_output();
}

}  // namespace

std::vector<const CLI::App*> with_subcommands(const CLI::App& program) {
  std::vector<const CLI::App*> commands = program.get_subcommands({});
  commands.insert(commands.begin(), &program);
  return commands;
}

int run(const std::string& program, void (*declare)(CLI::App&, Ending&), std::span<char*> words) {
  prepare_streams();
  CLI::App app("", program);
  Ending ending;
  const auto fail = [&](std::string_view cause) {
    flush_output_quietly();  // What was done comes before the message.
    const std::vector<CLI::App*> chosen = app.get_subcommands();
    ending.report_failure(chosen.empty() ? program : program + " " + chosen[0]->get_name(), cause);
    return ending.failure_status;
  };
  try {
    declare(app, ending);
    const std::string version = program + " " KNIGHT_VERSION;
    apply_conventions(app, version);
    for (CLI::App* const subcommand : app.get_subcommands({})) {
      apply_conventions(*subcommand, version);
    }
    parse_and_act(app, words);
    return ending.status;
  } catch (const std::bad_alloc&) {
    return fail("memory ran out");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

}  // namespace knight::detail
