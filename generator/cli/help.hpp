#pragma once

#include <CLI/CLI.hpp>
#include <string>

namespace knight::detail {

/// The group of what the help leaves out. In CLI11's own, "", an option has no name in messages.
inline constexpr const char* hidden = "hidden";

/// The layout of --help, from which the man pages and the completion are made. CLI11's own differs
/// by version, runs past 80 columns and reflows the examples.
[[nodiscard]] std::string help_text(const CLI::App* command, const std::string& name,
                                    CLI::AppFormatMode mode = CLI::AppFormatMode::Normal);

}  // namespace knight::detail
