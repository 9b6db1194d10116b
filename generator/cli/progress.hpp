#pragma once

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <string>

namespace knight::detail {

/// A percentage and the seconds so far on stderr, if that is a terminal and the work lasts. It is
/// erased at the end.
class Progress {
 public:
  Progress(std::string label, std::uint64_t total, bool wanted = true);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::uint64_t amount) { reach(done_ + amount); }
  void reach(std::uint64_t done);
  /// For the library's `Control::keep_going`.
  bool operator()(std::size_t done) {
    reach(done);
    return true;
  }

 private:
  std::string label_;
  std::uint64_t total_;
  std::uint64_t done_ = 0;
  bool enabled_;
  int width_ = 0;  // Of what is on the screen.
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::chrono::steady_clock::time_point last_shown_ = start_;
};

}  // namespace knight::detail
