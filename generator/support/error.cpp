#include "support/error.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstdio>
#include <cstring>

#include "input/printable.hpp"

namespace knight {

std::string quote(std::string_view text) {
  return fmt::format("'{}'", input::Printable<32>(text.data(), text.size()).c_str());
}

std::string printable(std::string_view text) {
  return input::PrintablePath(text.data(), text.size()).c_str();
}

void throw_io_error(std::string_view place, std::string_view action) {
  const std::string reason = std::strerror(errno);
  throw Error(fmt::format("{}: cannot {}: {}", printable(place), action, reason));
}

void report(std::string_view program, std::string_view message) {
  // fmt::print would throw if stderr is closed, and there is nowhere left to say so.
  std::fputs(fmt::format("{}: {}\n", program, message).c_str(), stderr);
}

}  // namespace knight
