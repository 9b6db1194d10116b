// Asks the caller whether to go on: at each stage, and every few milliseconds within one.
#pragma once

#include <cstddef>
#include <cstdint>
#include <knight/tours.hpp>

#include "board/control.hpp"

namespace knight::detail::counting {

/// Its calls throw Stopped.
class Pace {
 public:
  Pace(const Control& control, std::size_t settled) : control_(control), settled_(settled) {}

  /// So many more squares are settled.
  void settle(std::size_t squares) {
    settled_ += squares;
    ask();
  }

  /// `work` is in turns of an inner loop.
  void spend(std::uint64_t work) {
    constexpr std::uint64_t work_between_questions = 1 << 20;
    work_ += work;
    if (work_ >= work_between_questions) {
      ask();
    }
  }

  void ask() {
    work_ = 0;
    ask_to_go_on(control_, settled_);
  }

 private:
  const Control& control_;
  std::size_t settled_;
  std::uint64_t work_ = 0;
};

}  // namespace knight::detail::counting
