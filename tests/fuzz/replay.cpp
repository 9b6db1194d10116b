// Stands in for libFuzzer in ordinary builds: runs a fuzz target once on each kept input.
// The arguments are their directories in tests/data.
#include <cstddef>
#include <cstdint>
#include <exception>
#include <iostream>
#include <string>

#include "files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size);

int main(int argc, char** argv) {
  try {
    for (int at = 1; at < argc; ++at) {
      for (const auto& file : knight::detail::test::data_files(argv[at])) {
        std::cout << file << std::endl;
        const std::string bytes = knight::detail::test::read_file(file);
        LLVMFuzzerTestOneInput(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size());
      }
    }
    return 0;
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
