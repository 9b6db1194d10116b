// Grades a saved output against the input that it was made for.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "check_answers/grader.hpp"
#include "cli/error.hpp"

namespace knight::detail::check_answers {

/// One of them may be "-", for stdin.
struct FilesToCheck {
  std::string input;
  std::string output;
  std::optional<std::string> answer;  // The jury's output.
};

struct CheckResult {
  Grade grade;
  std::vector<std::string> lines;  // The faults, or else the number of scenarios.
  std::string warning;             // About the input.
};

struct CannotOpenOutput : Error {
  using Error::Error;
};

/// Throws Error if the check cannot be made, or the jury's output is wrong.
[[nodiscard]] CheckResult check_files(const FilesToCheck& files);

}  // namespace knight::detail::check_answers
