// The conventions that both host programs keep around CLI11. Include it only where a main is:
// CLI11 is slow to compile.
#pragma once

#include <fmt/format.h>

#include <CLI/CLI.hpp>
#include <csignal>
#include <sstream>

#include "support/error.hpp"
#include "support/output.hpp"

namespace knight {

/// Parses the arguments. Returns false if it has answered --help or --version; throws Error, in
/// place of CLI11's own exit codes, on bad usage.
inline bool parse_command_line(CLI::App& app, int argc, const char* const* argv) {
  std::signal(SIGXFSZ, SIG_IGN);  // A file size limit is then a failed write like any other.
  app.set_version_flag("--version", app.get_name() + " " KNIGHT_VERSION);
  try {
    app.parse(argc, argv);
    return true;
  } catch (const CLI::Success& request) {
    std::ostringstream text;
    app.exit(request, text);
    print(text.str());
    return false;
  } catch (const CLI::ParseError& error) {
    throw Error(fmt::format("{}; see --help", printable(error.what())));
  }
}

}  // namespace knight
