#include "input/source.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <filesystem>
#include <memory>
#include <system_error>

#include "cli/error.hpp"
#include "cli/output.hpp"
#include "cli/platform.hpp"
#include "cli/utf8_path.hpp"
#include "io/descriptor.hpp"

namespace knight::detail {
namespace {

constexpr std::size_t piece_size = 65536;

/// A terminal gives a line at a time, and drops all of it that is too much, with no error.
void refuse_if_cut_short(std::string_view piece, const std::string& path) {
  constexpr std::size_t longest_typed_line = 4095;
  if (piece.substr(0, piece.find('\n')).size() >= longest_typed_line) {
    throw Error(
        fmt::format("{}: a terminal drops all of a line past {} bytes; give the text in a file or "
                    "through a pipe",
                    source_name(path), longest_typed_line));
  }
}

void close_unless_stdin(std::FILE* file) {
  if (file != stdin) {
    std::fclose(file);
  }
}

}  // namespace

ByteSource open_source(const std::string& path, std::string_view what) {
  std::FILE* const opened = path == "-" ? stdin : std::fopen(path.c_str(), "rb");
  if (opened == nullptr) {
    throw_io_error(source_name(path), "open");
  }
  const std::shared_ptr<std::FILE> file(opened, close_unless_stdin);
  const bool is_typed = is_terminal(opened);
  if (is_typed && !what.empty()) {
    print_message(fmt::format("Type or paste {}; {} ends it.\n", what, end_of_input_keys));
  }
  // Not fread, which would wait for a full buffer.
  return [path, file, is_typed, buffer = std::string(piece_size, '\0')]() mutable {
    const auto size = read_some(fileno(file.get()), buffer.data(), buffer.size());
    if (size < 0) {
      throw_io_error(source_name(path), "read");
    }
    const std::string_view piece(buffer.data(), static_cast<std::size_t>(size));
    if (is_typed) {
      refuse_if_cut_short(piece, path);
    }
    return piece;
  };
}

std::string read_up_to(const ByteSource& source, std::size_t most_bytes) {
  std::string text;
  while (text.size() <= most_bytes) {
    const std::string_view piece = source();
    if (piece.empty()) {
      break;
    }
    text += piece;
  }
  return text;
}

std::string read_text_file(const std::string& path, std::string_view what) {
  constexpr std::size_t most_mib = 64;  // Far more than the largest puzzle, however it is spaced.
  constexpr std::size_t most_bytes = most_mib << 20;
  std::string text = read_up_to(in_utf8(open_source(path, what)), most_bytes);
  if (text.size() > most_bytes) {
    throw Error(fmt::format("{}: too long: the limit is {} MiB", source_name(path), most_mib));
  }
  return text;
}

bool is_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(utf8_path(path), ignored);
}

std::string source_name(const std::string& path) { return path == "-" ? "stdin" : printable(path); }

}  // namespace knight::detail
