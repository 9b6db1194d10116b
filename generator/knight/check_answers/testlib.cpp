#include "check_answers/testlib.hpp"

#include <fmt/format.h>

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
