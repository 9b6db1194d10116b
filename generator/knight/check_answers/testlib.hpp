// Reporting a result as a checker built on testlib.h does.
#pragma once

#include <optional>
#include <string>

#include "check_answers/check_files.hpp"

namespace knight::detail::check_answers {

/// In testlib's codes 2 is a verdict, so every failure of the check itself, bad usage too, is 3.
inline constexpr int exit_check_failed = 3;

struct TestlibResult {
  int status;           // A grade, or `exit_check_failed`.
  std::string message;  // One printable line.
};

[[nodiscard]] TestlibResult check_as_testlib(const FilesToCheck& files);

/// Writes to stderr, and to the file `report` if there is one. Returns the exit status.
int report_as_testlib(TestlibResult result, const std::optional<std::string>& report, bool as_xml);

}  // namespace knight::detail::check_answers
