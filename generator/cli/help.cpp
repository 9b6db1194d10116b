#include "cli/help.hpp"

#include <fmt/format.h>

#include <sstream>

namespace knight::detail {
namespace {

/// `form` in the first column, beside the first line of `description`.
std::string entry(std::string form, const std::string& description) {
  std::string text;
  std::istringstream lines(description);
  for (std::string line; std::getline(lines, line);) {
    text += fmt::format("  {:<19}{}\n", form, line);
    form.clear();
  }
  return text;
}

/// As in "FILE...", "-h,--help" or "--start SQUARE".
std::string form_of(const CLI::Option& option) {
  if (option.get_positional()) {
    return option.get_name() + (option.get_expected_max() > 1 ? "..." : "");
  }
  return option.get_name(/*positional=*/false, /*all_options=*/true) + " " +
         option.get_option_text();
}

/// Under the headings of their groups.
std::string subcommand_entries(const CLI::App& command, const std::string& name) {
  std::string text;
  std::string group;
  for (const CLI::App* const subcommand : command.get_subcommands({})) {
    if (subcommand->get_group() == hidden) {
      continue;
    }
    if (subcommand->get_group() != group) {
      group = subcommand->get_group();
      text += "\n" + group + ":\n";
    }
    text += entry(name + " " + subcommand->get_name(), subcommand->get_description());
  }
  return text;
}

}  // namespace

std::string help_text(const CLI::App* command, const std::string& name,
                      CLI::AppFormatMode /*mode*/) {
  std::string usage = name + " [OPTIONS]";
  std::string operands;
  std::string options;
  for (const CLI::Option* const option : command->get_options()) {
    if (option->get_group() == hidden) {
      continue;
    }
    const std::string form = form_of(*option);
    if (option->get_positional()) {
      usage += option->get_required() ? " " + form : " [" + form + "]";
      operands += entry(form, option->get_description());
    } else {
      options += entry(form, option->get_description());
    }
  }
  const std::string subcommands = subcommand_entries(*command, name);
  if (!subcommands.empty()) {
    usage = name + " SUBCOMMAND [ARGUMENT...]";
  }
  std::string text = fmt::format("{}.\nUsage: {}\n", command->get_description(), usage);
  if (!operands.empty()) {
    text += "\nOperands:\n" + operands;
  }
  return fmt::format("{}\nOptions:\n{}{}\n{}\n", text, options, subcommands, command->get_footer());
}

}  // namespace knight::detail
