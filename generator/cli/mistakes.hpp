// Refusing a command line with what was probably meant. CLI11 would refuse these too, but in words
// that do not name the cause. All of them throw Error.
#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace knight::detail {

/// Names the subcommands.
[[noreturn]] void refuse_subcommand(const CLI::App& program, const std::string& word);

/// After parsing, or a failure to. Names the subcommands that have the option, or else the options
/// that there are.
void refuse_unknown_options(const CLI::App& program);

void refuse_repeated_options(const CLI::App& program);

}  // namespace knight::detail
