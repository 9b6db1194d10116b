#include "command_line/help.hpp"

#include <fmt/format.h>

#include <sstream>

namespace knight {
namespace {

std::string entry(std::string form, const std::string& description) {
  std::string text;
  std::istringstream lines(description);
  for (std::string line; std::getline(lines, line); form.clear()) {
    text += fmt::format("  {:<19}{}\n", form, line);
  }
  return text;
}

}  // namespace

std::string help_text(const CLI::App* command, const std::string& name,
                      CLI::AppFormatMode /*mode*/) {
  std::string usage = name + " [OPTIONS]";
  std::string operands;
  std::string entries;
  for (const CLI::Option* const option : command->get_options()) {
    if (option->get_group() == hidden) {
      continue;
    }
    const std::string form =
        (option->get_positional() ? option->get_name() : option->get_name(false, true)) +
        (option->get_expected_max() > 1 ? "..." : "");
    if (option->get_positional()) {
      usage += option->get_required() ? " " + form : fmt::format(" [{}]", form);
      operands += entry(form, option->get_description());
    } else {
      entries += entry(form + " " + option->get_option_text(), option->get_description());
    }
  }
  std::string group;
  for (const CLI::App* const subcommand : command->get_subcommands({})) {
    if (subcommand->get_group() != hidden) {
      usage = name + " SUBCOMMAND [ARGUMENT...]";
      entries += subcommand->get_group() == group ? "" : "\n" + subcommand->get_group() + ":\n";
      entries += entry(name + " " + subcommand->get_name(), subcommand->get_description());
      group = subcommand->get_group();
    }
  }
  return fmt::format("{}.\nUsage: {}\n{}\nOptions:\n{}\n{}\n", command->get_description(), usage,
                     operands.empty() ? "" : "\nOperands:\n" + operands, entries,
                     command->get_footer());
}

}  // namespace knight
