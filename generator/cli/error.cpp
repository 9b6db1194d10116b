#include "cli/error.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <cstddef>
#include <cstring>

#include "cli/output.hpp"

namespace knight::detail {

std::string printable(std::string_view text, std::size_t most_bytes) {
  const std::string_view shown = text.substr(0, most_bytes);
  std::string escaped;
  // Double quotes are harmless, so fmt gets only the pieces between them.
  for (std::size_t from = 0; from < shown.size();) {
    const std::size_t to = std::min(shown.find('"', from), shown.size());
    const std::string literal = fmt::format("{:?}", shown.substr(from, to - from));
    escaped += literal.substr(1, literal.size() - 2);
    escaped += shown.substr(to, 1);
    from = to + 1;
  }
  return shown.size() < text.size() ? escaped + "..." : escaped;
}

std::string quote(std::string_view text) { return fmt::format("'{}'", printable(text, 32)); }

void throw_io_error(std::string_view name, std::string_view action) {
  throw Error(fmt::format("{}: cannot {}: {}", name, action, std::strerror(errno)));
}

void report(std::string_view program, std::string_view message) {
  print_message(fmt::format("{}: {}\n", program, message));
}

}  // namespace knight::detail
