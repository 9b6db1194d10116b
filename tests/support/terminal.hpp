#pragma once

#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#include <stdexcept>
#include <string>

#include "input/descriptor.hpp"

namespace knight::test {

/// A pseudo-terminal, which a script reaches by redirecting to `path()`.
class Terminal {
 public:
  Terminal() : keyboard_(posix_openpt(O_RDWR | O_NOCTTY)) {
    if (keyboard_ < 0 || grantpt(keyboard_) != 0 || unlockpt(keyboard_) != 0) {
      throw std::runtime_error("cannot open a pseudo-terminal");
    }
    path_ = ptsname(keyboard_);
    held_open_ = open(path_.c_str(), O_RDWR | O_NOCTTY);
  }
  Terminal(const Terminal&) = delete;
  Terminal& operator=(const Terminal&) = delete;
  ~Terminal() {
    close(held_open_);
    close(keyboard_);
  }

  [[nodiscard]] const std::string& path() const { return path_; }

  void type(std::string_view keys) const { input::write_all(keyboard_, keys.data(), keys.size()); }

  /// What has been written to the terminal since the last call.
  [[nodiscard]] std::string screen() const {
    // The kernel passes text on in its own time, so read up to a mark that is written last.
    input::write_all(held_open_, "\a", 1);
    std::string text;
    for (char character = 0;
         input::read_some(keyboard_, &character, 1) == 1 && character != '\a';) {
      text += character;
    }
    return text;
  }

 private:
  int keyboard_;
  int held_open_ = -1;
  std::string path_;
};

}  // namespace knight::test
