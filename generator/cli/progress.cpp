#include "cli/progress.hpp"

#include <cstdio>
#include <utility>

#include "cli/platform.hpp"

namespace knight::detail {
namespace {

constexpr std::chrono::milliseconds interval{250};

}  // namespace

Progress::Progress(std::string label, std::uint64_t total, bool wanted)
    : label_(std::move(label)), total_(total), enabled_(wanted && is_terminal(stderr)) {}

Progress::~Progress() {
  if (width_ > 0) {
    // Blanks, since a Windows console may not know the escape sequence for this.
    std::fprintf(stderr, "\r%*s\r", width_, "");
  }
}

void Progress::reach(std::uint64_t done) {
  done_ = done;
  if (enabled_ && std::chrono::steady_clock::now() >= last_shown_ + interval) {
    last_shown_ = std::chrono::steady_clock::now();
    const double percent = 100.0 * static_cast<double>(done_) / static_cast<double>(total_);
    const std::chrono::duration<double> taken = last_shown_ - start_;
    width_ = std::fprintf(stderr, "\r%s: %5.1f%%, %.0f s", label_.c_str(), percent, taken.count());
  }
}

}  // namespace knight::detail
