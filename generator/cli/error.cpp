#include "cli/error.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstddef>
#include <cstring>

#include "cli/output.hpp"

namespace knight::detail {

std::string printable(std::string_view text, std::size_t most_bytes) {
  const std::string in_quotes = fmt::format("{:?}", text.substr(0, most_bytes));
  return in_quotes.substr(1, in_quotes.size() - 2) + (text.size() > most_bytes ? "..." : "");
}

std::string quote(std::string_view text) { return fmt::format("'{}'", printable(text, 32)); }

void throw_io_error(std::string_view name, std::string_view action) {
  throw Error(fmt::format("{}: cannot {}: {}", name, action, std::strerror(errno)));
}

void report(std::string_view program, std::string_view message) {
  print_message(fmt::format("{}: {}\n", program, message));
}

}  // namespace knight::detail
