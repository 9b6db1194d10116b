#include "command_line/command_line.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <exception>
#include <new>
#include <string_view>
#include <vector>

#include "support/output.hpp"
#include "support/platform.hpp"

namespace knight {
namespace {

// CLI11 reads [a,b] as a list and ++ as the end of a subcommand, but here they are file names. So
// it gets them behind a byte that no argument can hold.
constexpr char shield = '\0';

std::string shielded(const std::string& word) {
  return word.starts_with('[') || word == "++" ? shield + word : word;
}

std::string unshielded(const std::string& word) {
  return word.substr(word.starts_with(shield) ? 1 : 0);
}

void apply_conventions(CLI::App& command, const std::string& version) {
  command.formatter_fn(help_text)->allow_extras()->allow_windows_style_options(false);
  // This also keeps CLI11 from leaving a subcommand at a "--" after its last operand.
  command.add_option("SURPLUS")->group(hidden)->allow_extra_args()->each(
      [](const std::string& word) {
        throw Error(quote(word) +
                    " was not expected; a value with blanks goes in quotes; see --help");
      });
  for (CLI::Option* const option : command.get_options()) {
    option->transform(unshielded)
        ->multi_option_policy(option->get_expected_max() > 1 ? CLI::MultiOptionPolicy::TakeAll
                                                             : CLI::MultiOptionPolicy::TakeLast);
  }
  command.set_help_flag("-h,--help", "Print this help and exit");
  command.set_version_flag("--version", version, "Print the version and exit");
}

/// CLI11 would refuse these too, but in words that do not name the cause.
void refuse_unknown_and_repeated(const CLI::App& command) {
  for (const std::string& word : command.remaining()) {
    if (word != "--") {
      throw Error(quote(unshielded(word)) + " was not expected; see --help");
    }
  }
  for (const CLI::Option* const option : command.get_options()) {
    if (option->get_expected_max() == 1 && option->count() > 1) {
      throw Error(option->get_name() + " is given more than once; see --help");
    }
  }
}

void parse_and_act(CLI::App& program, std::span<char*> words) {
  std::vector<std::string> last_first(words.size());
  std::ranges::transform(words, last_first.rbegin(), shielded);
  try {
    program.parse(last_first);
  } catch (const CLI::CallForVersion& version) {
    print(fmt::format("{}\n", version.what()));
  } catch (const CLI::Success&) {
    print(program.help());
  } catch (const CLI::ParseError& error) {
    throw Error(printable(error.what()) + "; see --help");
  }
  flush_output();
}

}  // namespace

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
    std::vector<CLI::App*> commands = app.get_subcommands({});
    commands.push_back(&app);
    for (CLI::App* const command : commands) {
      apply_conventions(*command, program + " " KNIGHT_VERSION);
    }
    app.parse_complete_callback([&commands] {
      for (const CLI::App* const command : commands) {
        refuse_unknown_and_repeated(*command);
      }
    });
    parse_and_act(app, words);
    return ending.status;
  } catch (const std::bad_alloc&) {
    return fail("memory ran out");
  } catch (const std::exception& error) {
    return fail(error.what());
  }
}

}  // namespace knight
