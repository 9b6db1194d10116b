#include "shell.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <filesystem>

#include "files.hpp"

namespace knight::detail::test {

std::ostream& operator<<(std::ostream& stream, const Outcome& outcome) {
  return stream << fmt::format("status {}, stdout [{:.600}], stderr [{:.600}]", outcome.status,
                               outcome.out, outcome.err);
}

Outcome shell(std::string_view script, std::string_view input) {
  const ScratchDirectory scratch;
  write_file(scratch / "script", script);
  write_file(scratch / "in", input);
  std::filesystem::create_directory(scratch / "work");
  // Through the environment, a path may have any character.
  setenv("WORK", (scratch / "work").c_str(), 1);
  setenv("DATA", KNIGHT_TEST_DATA, 1);
  setenv("VARIANTS", KNIGHT_VARIANTS, 1);
  setenv("PROGRAMS", KNIGHT_PROGRAM_DIR, 1);
  const int status =
      std::system(R"(cd "$WORK" && PATH="$PROGRAMS:$PATH" sh ../script <../in >../out 2>../err)");
  return {WIFEXITED(status) ? WEXITSTATUS(status) : -1, read_file(scratch / "out"),
          read_file(scratch / "err")};
}

bool contains(std::string_view text, std::string_view part) {
  return text.find(part) != std::string_view::npos;
}

std::string output_of(std::string_view script, std::string_view input) {
  const Outcome outcome = shell(script, input);
  INFO(std::string(script), ": ", outcome);
  REQUIRE((outcome.status == 0 && outcome.err.empty() && !outcome.out.empty()));
  return outcome.out;
}

void check_says(std::string_view text, Facts facts) {
  std::size_t at = 0;
  for (const std::string_view fact : facts) {
    at = text.find(fact, at);
    REQUIRE_MESSAGE(at != std::string_view::npos, std::string(text), " lacks ", std::string(fact));
    at += fact.size();
  }
}

std::string check_report(const Outcome& outcome, int status, Facts facts) {
  INFO(outcome);
  CHECK(outcome.status == status);
  CHECK(outcome.err.empty());
  check_says(outcome.out, facts);
  return outcome.out;
}

void check_refused(std::string_view script, std::string_view cause, int status) {
  const Outcome outcome = shell(script);
  INFO(std::string(script), ": ", outcome);
  CHECK(outcome.status == status);
  CHECK(outcome.out.empty());
  CHECK(contains(outcome.err, cause));
  CHECK(std::ranges::count(outcome.err, '\n') == 1);
}

void check_impossible(std::string_view script, Facts facts) {
  const Outcome outcome = shell(script);
  INFO(std::string(script), ": ", outcome);
  CHECK(outcome.status == 1);
  CHECK(outcome.out == "impossible\n");
  check_says(outcome.err, facts);
}

}  // namespace knight::detail::test
