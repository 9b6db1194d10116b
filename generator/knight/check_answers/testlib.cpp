#include "check_answers/testlib.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <array>
#include <cstddef>
#include <fstream>
#include <string_view>

#include "cli/error.hpp"
#include "cli/output.hpp"

namespace knight::detail::check_answers {
namespace {

std::string xml_result(const TestlibResult& result) {
  constexpr std::array outcomes{"accepted", "wrong-answer", "presentation-error", "fail"};
  constexpr std::string_view special = "&<>\"";
  constexpr std::array entities{"&amp;", "&lt;", "&gt;", "&quot;"};
  std::string text;
  for (const char byte : result.message) {
    const std::size_t which = special.find(byte);
    text += which == std::string_view::npos ? std::string(1, byte) : entities.at(which);
  }
  return fmt::format(
      "<?xml version=\"1.0\" encoding=\"UTF-8\"?><result outcome = \"{}\">{}</result>\n",
      outcomes.at(static_cast<std::size_t>(result.status)), text);
}

}  // namespace

TestlibResult check_as_testlib(const FilesToCheck& files) try {
  if (!files.answer) {
    return {exit_check_failed, "--testlib needs INPUT, OUTPUT and ANSWER"};
  }
  CheckResult result = check_files(files);
  if (!result.warning.empty()) {
    result.lines.push_back(result.warning);
  }
  return {static_cast<int>(result.grade), fmt::format("{}", fmt::join(result.lines, " | "))};
} catch (const CannotOpenOutput& error) {
  return {static_cast<int>(Grade::presentation_error), error.what()};
} catch (const Error& error) {
  return {exit_check_failed, error.what()};
}

int report_as_testlib(TestlibResult result, const std::optional<std::string>& report, bool as_xml) {
  if (report) {
    std::ofstream file(*report, std::ios::binary);
    file << (as_xml ? xml_result(result) : result.message);
    file.close();
    if (!file) {
      result = {exit_check_failed, printable(*report) + ": cannot write the report"};
    }
  }
  constexpr std::array words{"ok", "wrong answer", "wrong output format", "FAIL"};
  print_message(
      fmt::format("{} {}\n", words.at(static_cast<std::size_t>(result.status)), result.message));
  return result.status;
}

}  // namespace knight::detail::check_answers
