// Checks proof files with nothing but this folder: c++ -std=c++20 generator/verify/*.cpp
#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <iostream>
#include <string>
#include <string_view>

#include "checker.hpp"
#include "verdict.hpp"

namespace {

using knight::verify::Verdict;

Verdict check_file(const std::string& path) {
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) {
    return {2, std::string("cannot open: ") + std::strerror(errno)};
  }
  std::string text;
  for (int byte = 0;
       text.size() <= knight::verify::max_proof_bytes && (byte = std::getc(file)) != EOF;) {
    text += static_cast<char>(byte);
  }
  const int error = std::ferror(file) == 0 ? 0 : errno;
  if (file != stdin) {
    std::fclose(file);
  }
  return error == 0 ? knight::verify::verdict_on(text)
                    : Verdict{2, std::string("cannot read: ") + std::strerror(error)};
}

/// Puts ? for each control character, the C1 controls too, as UTF-8 or as a byte.
std::string without_controls(std::string name) {
  unsigned char before = 0;
  for (char& character : name) {
    const auto byte = static_cast<unsigned char>(character);
    if (byte < ' ' || byte == 0x7F || (byte >> 5 == 4 && (before < 0x80 || before == 0xC2))) {
      character = '?';
    }
    before = static_cast<unsigned char>(character);
  }
  return name;
}

}  // namespace

int main(int argc, char** argv) {
  const std::string_view first = argc < 2 ? "" : argv[1];
  if (argc < 2 || first == "--help") {
    (argc < 2 ? std::cerr : std::cout)
        << "Checks proofs of knight's tours. Give their files; - is stdin.\n"
           "Exits with 0 if all are proved, 1 if one is rejected, 2 if one is unreadable.\n\n"
           "Example:\n  knight prove 8 8 | ./a.out -\n";
    return argc < 2 ? 2 : 0;
  }
  int worst = 0;
  for (int i = 1; i < argc; ++i) {
    const Verdict verdict = check_file(argv[i]);
    (verdict.status == 0 ? std::cout : std::cerr)
        << without_controls(argv[i]) << ": " << verdict.text << '\n';
    worst = std::max(worst, verdict.status);
  }
  return std::cout.flush() ? worst : 2;
}
