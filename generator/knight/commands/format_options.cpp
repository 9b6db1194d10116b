#include "commands/format_options.hpp"

#include "notation/text.hpp"

namespace knight::detail::commands {
namespace {

bool is_c_identifier(const std::string& text) {
  return !text.empty() && !is_digit(text[0]) &&
         in_capitals(text).find_first_not_of("ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_") ==
             std::string::npos;
}

}  // namespace

void add_format_options(CLI::App& command, FormatOptions& options, const std::string& more_help) {
  // cmake/install/Completion.cmake takes the formats from the first line.
  command.add_option("--format", options.format, format_names() + "\n" + more_help)
      ->option_text("FORMAT");
  command.add_option("--name", options.name, "For c: left gives LEFT_START, left_next and so on")
      ->option_text("NAME");
  command.add_flag("--animate", options.animate, "For svg: draw the path move by move");
}

Style read_style(const FormatOptions& options) {
  const Format format = parse_format(options.format.value_or("path"));
  if (options.name && format != Format::c) {
    throw Error("--name needs --format c");
  }
  if (options.name && !is_c_identifier(*options.name)) {
    throw Error("--name: " + quote(*options.name) +
                " is no C identifier; use letters, digits and _, with no digit first");
  }
  if (options.animate && format != Format::svg) {
    throw Error("--animate needs --format svg");
  }
  return {format, options.name.value_or(""), options.animate};
}

}  // namespace knight::detail::commands
