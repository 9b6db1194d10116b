// The parser must make the same of any bytes, whether it gets them whole, split or one by one.
#include <cstdint>
#include <cstdlib>

#include "parsed_input.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  using namespace knight::test;
  const std::string_view text(reinterpret_cast<const char*>(data), size);
  const ParsedInput general = parse_bytewise(text);
  std::size_t turn = size;
  if (parse_whole(text) != general ||
      parse_in_pieces(text, [&turn] { return 1 + ++turn * 7 % 23; }) != general) {
    std::abort();
  }
  return 0;
}
