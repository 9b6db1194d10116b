// read and write that carry on through signals, short writes and non-blocking descriptors.
#pragma once

#ifdef _WIN32
#include "io/platform_windows.hpp"
#else
#include "io/platform_posix.hpp"
#endif

namespace knight::detail {

/// The number of bytes read, 0 at the end, or -1 with errno set.
inline ssize_t read_some(int file, char* buffer, size_t capacity) {
  ssize_t size = 0;
  do {
    size = read(file, buffer, static_cast<unsigned>(capacity));
  } while (size < 0 && should_retry(file, false));
  return size;
}

/// False, with errno set, if not everything could be written.
inline bool write_all(int file, const char* data, size_t size) {
  while (size > 0) {
    const ssize_t written = write(file, data, static_cast<unsigned>(size));
    if (written >= 0) {
      data += written;
      size -= static_cast<size_t>(written);
    } else if (!should_retry(file, true)) {
      return false;
    }
  }
  return true;
}

}  // namespace knight::detail
