#pragma once

#include <csignal>
#include <utility>
#include <vector>

#include "cli/platform.hpp"

namespace knight::detail {

/// While this lives, the ending signals are only noted. One that came takes effect at its end.
class DeferredInterruption {
 public:
  DeferredInterruption() {
    for (const int signal : ending_signals()) {
      const Handler before = std::signal(signal, note);
      if (before == SIG_IGN) {
        std::signal(signal, SIG_IGN);
      }
      handlers_.emplace_back(signal, before);
    }
  }
  DeferredInterruption(const DeferredInterruption&) = delete;
  DeferredInterruption& operator=(const DeferredInterruption&) = delete;
  ~DeferredInterruption() {
    for (const auto& handler : handlers_) {
      std::signal(handler.first, handler.second);
    }
    if (const int signal = noted) {
      noted = 0;
      std::raise(signal);
    }
  }

  [[nodiscard]] static bool is_pending() { return noted != 0; }

 private:
  using Handler = void (*)(int);

  static void note(int signal) {
    std::signal(signal, note);  // Windows resets the handler before it calls it.
    noted = signal;
  }

  static inline volatile std::sig_atomic_t noted = 0;
  std::vector<std::pair<int, Handler>> handlers_;  // Each signal's from before.
};

}  // namespace knight::detail
