// Runs a program whose command line CLI11 declares, under the conventions that all of ours share.
#pragma once

#include <CLI/CLI.hpp>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/error.hpp"
#include "cli/help.hpp"
#include "cli/shield.hpp"

namespace knight::detail {

/// An option's value or an operand, if given. Numbers too: CLI11 would read 010 as 8.
struct Typed : std::optional<std::string> {
  using optional::optional;

 private:
  using value_type = void;  // By this name CLI11 knows an optional, and newer ones drop "" for it.
};

/// How the run ends. A command's callback sets the status, or throws.
struct Ending {
  int status = exit_done;
  int failure_status = exit_error;
  /// Says why the command, such as "knight solve", failed.
  std::function<void(std::string_view command, std::string_view cause)> report_failure = report;
};

/// The program, and then each of its subcommands.
[[nodiscard]] std::vector<const CLI::App*> with_subcommands(const CLI::App& program);

/// Has `declare` describe the command line, parses `words`, reports any failure, and returns the
/// exit status.
[[nodiscard]] int run(const std::string& program, void (*declare)(CLI::App&, Ending&),
                      std::span<char*> words);

}  // namespace knight::detail
