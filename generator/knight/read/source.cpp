#include "read/source.hpp"

#include <cstddef>
#include <cstdio>
#include <memory>

#include "io/descriptor.hpp"
#include "support/error.hpp"

namespace knight {

ByteSource open_source(const std::string& path) {
  std::FILE* const file = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (file == nullptr) {
    throw_io_error(source_name(path), "open");
  }
  const std::shared_ptr<std::FILE> owner(
      file, [](std::FILE* opened) { return opened == stdin ? 0 : std::fclose(opened); });
  // Not fread, which would wait for a full buffer.
  return [path, owner, buffer = std::string(BUFSIZ, '\0')]() mutable {
    const auto size = read_some(fileno(owner.get()), buffer.data(), BUFSIZ);
    if (size < 0) {
      throw_io_error(source_name(path), "read");
    }
    return std::string_view(buffer.data(), static_cast<std::size_t>(size));
  };
}

std::string source_name(const std::string& path) { return path == "-" ? "stdin" : printable(path); }

}  // namespace knight
