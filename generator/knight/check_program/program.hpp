#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <vector>

#include "check_program/run/run_program.hpp"

namespace knight::detail::check_program {

/// After this many time-outs in a row, more runs would only cost time.
inline constexpr std::size_t most_time_outs = 3;

/// What is tested.
struct Program {
  std::vector<std::string> command;
  double timeout = 0;
  /// Our own tests put a pretended program and clock here.
  std::function<decltype(run_program)> run = run_program;
};

}  // namespace knight::detail::check_program
