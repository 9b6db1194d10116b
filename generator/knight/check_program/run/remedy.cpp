#include "check_program/run/remedy.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <system_error>

namespace knight::detail {

std::optional<std::string> remedy_by_name(const std::string& program) {
  constexpr std::array sources{".c", ".cc", ".cpp", ".cxx", ".cs", ".go", ".java", ".pas", ".rs"};
  std::error_code ignored;
  const std::filesystem::file_status file = std::filesystem::status(program, ignored);
  if (is_directory(file)) {
    return "it is a directory; name the program in it";
  }
  if (!exists(file) && program.find(' ') != std::string::npos) {
    return "no shell splits it, so give each word by itself";
  }
  const auto ends_it = [&program](const char* ending) { return program.ends_with(ending); };
  if (exists(file) && std::ranges::any_of(sources, ends_it)) {
    return "it is source code; compile it, and name the program";
  }
  return std::nullopt;
}

}  // namespace knight::detail
