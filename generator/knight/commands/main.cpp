// knight: the subcommands, in the order of the help.
#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "cli/mistakes.hpp"
#include "cli/output.hpp"
#include "commands/commands.hpp"
#include "io/descriptor.hpp"

namespace knight::detail::commands {
namespace {

bool write_to_descriptor(std::FILE* stream, std::string_view text) {
  return write_all(fileno(stream), text.data(), text.size());
}

void add_help(CLI::App& program) {
  const auto topic = std::make_shared<Typed>();
  CLI::App* const command = program.add_subcommand("help", "Print the help")->group(hidden);
  command->add_option("SUBCOMMAND", *topic, "The one to explain");
  command->footer("Example:\n  knight help solve");
  command->callback([&program, topic] {
    if (!*topic) {
      print(help_text(&program, "knight"));
      return;
    }
    for (const CLI::App* const subcommand : program.get_subcommands({})) {
      if (subcommand->get_name() == *topic) {
        print(subcommand->help("knight"));
        return;
      }
    }
    refuse_subcommand(program, **topic);
  });
}

void declare(CLI::App& program, Ending& ending) {
  add_solve(program, ending)->group("Find and count tours");
  add_tour(program, ending)->group("Find and count tours");
  add_count(program)->group("Find and count tours");
  add_test(program, ending)->group("Check your own work");
  add_show(program, ending)->group("Check your own work");
  add_check(program, ending)->group("Check your own work");
  add_cases(program)->group("Check your own work");
  add_prove(program)->group("Prove an answer");
  add_verify(program, ending)->group("Prove an answer");
  add_help(program);

  program.description("Knight's tours: the first one with its proof, or any one fast");
  program.footer(
      "'knight help SUBCOMMAND' lists its options.\n\nExample:\n  knight solve 8 8 --format board");
  program.require_subcommand(0, 1)->positionals_at_end();
  program.add_option("UNKNOWN")->group(hidden)->allow_extra_args()->take_all()->each(
      [&program](const std::string& word) { refuse_subcommand(program, word); });
  program.callback([&program, &ending] {
    if (program.get_subcommands().empty()) {
      print_message(help_text(&program, "knight"));
      ending.status = exit_error;
    }
  });
}

}  // namespace
}  // namespace knight::detail::commands

int main(int argc, char** argv) {
  using namespace knight::detail;
  write_with(commands::write_to_descriptor);
  return run("knight", commands::declare, {argv + 1, argv + argc});
}
