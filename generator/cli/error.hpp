// How the host programs fail: one exception type, exit codes, and safe quoting for messages.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace knight::detail {

inline constexpr int exit_done = 0;
inline constexpr int exit_no = 1;
inline constexpr int exit_error = 2;

/// Bad usage, bad input or failed I/O. The text says where and why.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// `text` cut short, by default with room for a path, and with control characters, backslashes and
/// bytes that are not UTF-8 escaped.
[[nodiscard]] std::string printable(std::string_view text, std::size_t most_bytes = 200);

/// A few words of `text`, printable and in quotes.
[[nodiscard]] std::string quote(std::string_view text);

/// Throws "NAME: cannot ACTION: " and the reason in errno. `name` must be printable.
[[noreturn]] void throw_io_error(std::string_view name, std::string_view action);

/// Writes "PROGRAM: MESSAGE" as a line of stderr.
void report(std::string_view program, std::string_view message);

}  // namespace knight::detail
