// Runs the built programs as a user would.
#pragma once

#include <initializer_list>
#include <ostream>
#include <string>
#include <string_view>

namespace knight::detail::test {

struct Outcome {
  int status = 0;
  std::string out;
  std::string err;

  bool operator==(const Outcome&) const = default;
};

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome);

/// Runs `script` with sh in an empty directory, with the built programs on PATH. $DATA names
/// tests/data, and $VARIANTS what tests/variants builds.
[[nodiscard]] Outcome shell(std::string_view script, std::string_view input = "");

/// What `script` prints. The test ends unless it prints something, and exits with 0 in silence.
[[nodiscard]] std::string output_of(std::string_view script, std::string_view input = "");

[[nodiscard]] bool contains(std::string_view text, std::string_view part);

using Facts = std::initializer_list<std::string_view>;

/// Checks that `text` has each of `facts`, in order. The words between them may change.
void check_says(std::string_view text, Facts facts);

/// Checks that a run has this status, a report with these facts and no error. Returns the report.
std::string check_report(const Outcome& outcome, int status, Facts facts);

/// Checks that `script` prints nothing, exits with `status` and gives one line of error that
/// contains `cause`.
void check_refused(std::string_view script, std::string_view cause, int status = 2);

/// Checks that `script` prints `impossible`, exits with 1 and gives a reason with these facts.
void check_impossible(std::string_view script, Facts facts);

}  // namespace knight::detail::test
