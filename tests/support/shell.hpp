// Runs the built programs as a user would.
#pragma once

#include <ostream>
#include <string>
#include <string_view>

namespace knight::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  bool operator==(const Outcome&) const = default;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// Runs `script` with sh in an empty directory, with the built programs on PATH and $DATA naming
/// tests/data. A script that hangs is ended and has status 124.
[[nodiscard]] Outcome shell(std::string_view script, std::string_view input = "");

[[nodiscard]] bool contains(std::string_view text, std::string_view part);

/// Checks that `script` prints nothing, exits with `status` and gives one line of error that
/// contains `cause`.
void check_refused(std::string_view script, std::string_view cause, int status = 2);

}  // namespace knight::test
