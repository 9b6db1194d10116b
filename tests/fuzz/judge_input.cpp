// The lookup must make the same of any bytes, with its shortcut or without, whole or in pieces.
#include <cstddef>
#include <cstdint>
#include <cstdlib>
#include <string>
#include <string_view>

#include "parsed_input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knight::detail::test;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const std::string plain = answers_to(Pieces{text, [] { return 1; }}, Way::plain);
  std::size_t turn = size;
  if (answers_to(Pieces{text}, Way::with_shortcut) != plain ||
      answers_to(Pieces{text, [&turn] { return 1 + ++turn * 7 % 23; }}, Way::with_shortcut) !=
          plain) {
    std::abort();
  }
  return 0;
}
