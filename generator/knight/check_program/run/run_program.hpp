// Runs somebody's program once, within limits of time and output. It is no sandbox.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "check_program/run/child.hpp"

namespace knight::detail {

struct RunRequest {
  std::vector<std::string> command;
  std::string input;  // Up to `Child::most_input` bytes.
  double most_seconds = 0;
  std::size_t most_mib = 1;
};

struct ProgramRun {
  RunEnd end{};
  double seconds = 0;
  std::string output{};
  std::vector<std::string> errors{};  // An excerpt of stderr.
  /// It ended, but at the time limit something that it started could still add to the output.
  bool left_open = false;
};

/// Calls `on_wait` often. Throws Error if the command cannot be run.
[[nodiscard]] ProgramRun run_program(const RunRequest& request,
                                     const std::function<void()>& on_wait);

}  // namespace knight::detail
