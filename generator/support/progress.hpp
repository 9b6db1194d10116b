#pragma once

#include <chrono>
#include <cstddef>
#include <string>

namespace knight {

/// A percentage on stderr, if that is a terminal and the work lasts. It is erased at the end.
class Progress {
 public:
  Progress(std::string label, std::size_t total, bool wanted = true);
  Progress(const Progress&) = delete;
  Progress& operator=(const Progress&) = delete;
  ~Progress();

  void advance(std::size_t amount);

 private:
  std::string label_;
  std::size_t total_;
  std::size_t done_ = 0;
  bool enabled_;
  bool shown_ = false;
  std::chrono::steady_clock::time_point next_update_;
};

}  // namespace knight
