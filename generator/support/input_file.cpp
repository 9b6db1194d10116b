#include "support/input_file.hpp"

#include <fcntl.h>

#include "input/descriptor.hpp"
#include "support/error.hpp"

namespace knight {

InputFile::InputFile(const std::string& path)
    : name_(path == "-" ? "stdin" : printable(path)),
      buffer_(std::size_t{64} * 1024),
      is_stdin_(path == "-"),
      file_(is_stdin_ ? STDIN_FILENO : open(path.c_str(), O_RDONLY)) {
  if (file_ < 0) {
    throw_io_error(name_, "open");
  }
}

InputFile::~InputFile() {
  if (!is_stdin_) {
    close(file_);
  }
}

std::string_view InputFile::read() {
  const ssize_t size = input::read_some(file_, buffer_.data(), buffer_.size());
  if (size < 0) {
    throw_io_error(name_, "read");
  }
  return {buffer_.data(), static_cast<std::size_t>(size)};
}

}  // namespace knight
