// Any output gets short, printable verdicts, and passes only if its visible text is the right one.
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <iterator>
#include <string>
#include <string_view>

#include "check_answers/grader.hpp"

namespace {

bool is_visible(char character) { return character > ' ' && character <= '~'; }

bool is_clean(const std::string& fault) {
  return fault.size() < 600 && std::ranges::all_of(fault, [](char c) {
           return static_cast<unsigned char>(c) >= ' ' && c != 0x7F;
         });
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  const std::string_view output(reinterpret_cast<const char*>(data), size);
  std::string_view rest = output;
  knight::detail::check_answers::Grader grader([&rest] {
    const std::string_view piece = rest.substr(0, 7);
    rest.remove_prefix(piece.size());
    return piece;
  });
  grader.expect({1, 1}, "A1");
  grader.expect({2, 3}, "impossible");
  grader.expect({4, 3}, "A1B3C1A2B4C2A3B1C3A4B2C4");
  grader.finish();

  std::string visible;
  std::ranges::copy_if(output, std::back_inserter(visible), is_visible);
  const bool right =
      visible == "Scenario#1:A1Scenario#2:impossibleScenario#3:A1B3C1A2B4C2A3B1C3A4B2C4";
  const bool passes = grader.grade() != knight::detail::check_answers::Grade::wrong_answer;
  if ((passes && !right) || !std::ranges::all_of(grader.faults(), is_clean)) {
    std::abort();
  }
  return 0;
}
