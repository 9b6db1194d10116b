// The options that say how a tour is printed, which `solve`, `tour` and `show` share.
#pragma once

#include <string>

#include "cli/command_line.hpp"
#include "formats/render.hpp"

namespace knight::detail::commands {

struct FormatOptions {
  Typed format;
  Typed name;
  bool animate = false;
};

/// `more_help` follows the names of the formats.
void add_format_options(CLI::App& command, FormatOptions& options, const std::string& more_help);

/// Throws Error if the options do not go together.
[[nodiscard]] Style read_style(const FormatOptions& options);

}  // namespace knight::detail::commands
