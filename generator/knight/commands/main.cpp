// knight: the subcommands, in the order of the help.
#include <memory>
#include <string>
#include <vector>

#include "commands/commands.hpp"
#include "support/output.hpp"

namespace knight::commands {
namespace {

[[noreturn]] void refuse_subcommand(const std::string& word) {
  throw Error(quote(word) + " is not a subcommand; see --help");
}

void add_help(CLI::App& program) {
  const auto topic = std::make_shared<Typed>();
  CLI::App* const command = program.add_subcommand("help", "Print the help")->group(hidden);
  command->add_option("SUBCOMMAND", *topic, "The one to explain");
  command->footer("Example:\n  knight help solve");
  command->callback([&program, topic] {
    const std::vector<CLI::App*> known =
        program.get_subcommands([&](CLI::App* other) { return other->get_name() == *topic; });
    if (*topic && known.empty()) {
      refuse_subcommand(**topic);
    }
    print(*topic ? known[0]->help("knight") : help_text(&program, "knight"));
  });
}

void declare(CLI::App& program, Ending& ending) {
  add_solve(program, ending)->group("Find a tour");
  add_tour(program, ending)->group("Find a tour");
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
      refuse_subcommand);
  program.callback([&program] {
    if (program.get_subcommands().empty()) {
      throw Error("give a subcommand; see --help");
    }
  });
}

}  // namespace
}  // namespace knight::commands

int main(int argc, char** argv) {
  return knight::run("knight", knight::commands::declare, {argv + 1, argv + argc});
}
