#include "cli/mistakes.hpp"

#include <fmt/format.h>

#include <vector>

#include "cli/command_line.hpp"
#include "cli/words.hpp"

namespace knight::detail {
namespace {

std::vector<const CLI::App*> listed_subcommands(const CLI::App& program) {
  return program.get_subcommands(
      [](const CLI::App* subcommand) { return subcommand->get_group() != hidden; });
}

/// Those that its help lists, as in "--start".
std::vector<std::string> option_names(const CLI::App& command) {
  std::vector<std::string> names;
  for (const CLI::Option* const option : command.get_options()) {
    if (!option->get_positional() && option->get_group() != hidden) {
      names.push_back(option->get_name());
    }
  }
  return names;
}

[[noreturn]] void refuse_option(const CLI::App& program, const CLI::App& command,
                                const std::string& word) {
  const std::string name = word.substr(0, word.find('='));
  std::vector<std::string> owners;
  for (const CLI::App* const other : listed_subcommands(program)) {
    if (name == "--" + other->get_name()) {
      throw Error(fmt::format("{} was not expected; that is a subcommand: '{} {}'", quote(name),
                              program.get_name(), other->get_name()));
    }
    const CLI::Option* const option = other->get_option_no_throw(name);
    if (option != nullptr && option->get_group() != hidden) {
      owners.push_back(fmt::format("'{} {}'", program.get_name(), other->get_name()));
    }
  }
  if (!owners.empty()) {
    throw Error(fmt::format("{} was not expected here; it is an option of {}", quote(name),
                            listed(owners, "and")));
  }
  throw Error(fmt::format("{} was not expected; the options are {}", quote(word),
                          listed(option_names(command), "and")));
}

}  // namespace

void refuse_subcommand(const CLI::App& program, const std::string& word) {
  std::vector<std::string> names;
  for (const CLI::App* const subcommand : listed_subcommands(program)) {
    names.push_back(subcommand->get_name());
  }
  throw Error(fmt::format("{} is not a subcommand; give {}", quote(word), listed(names, "or")));
}

void refuse_unknown_options(const CLI::App& program) {
  for (const CLI::App* const command : with_subcommands(program)) {
    for (const std::string& word : command->remaining()) {
      if (word != "--") {
        refuse_option(program, *command, unshielded(word));
      }
    }
  }
}

void refuse_repeated_options(const CLI::App& program) {
  for (const CLI::App* const command : with_subcommands(program)) {
    for (const CLI::Option* const option : command->get_options()) {
      if (option->get_expected_max() == 1 && option->count() > 1) {
        throw Error(option->get_name() + " is given more than once; see --help");
      }
    }
  }
}

}  // namespace knight::detail
