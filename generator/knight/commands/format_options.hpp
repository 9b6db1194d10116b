// The options that say how a tour is printed, which `solve`, `tour` and `show` share.
#pragma once

#include <string>

#include "command_line/command_line.hpp"
#include "render/render.hpp"

namespace knight::commands {

struct FormatOptions {
  Typed format;
  Typed name;
  bool animate = false;
};

void add_format_options(CLI::App& command, FormatOptions& options, const std::string& format_help);

/// Throws Error if the options do not go together, or `board` is past the format's limit.
[[nodiscard]] Style read_style(const FormatOptions& options, Board board);

}  // namespace knight::commands
