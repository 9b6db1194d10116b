// The solver's clock. It counts edges visited, not time, so that every run makes the same choices.
// As it ticks, it asks the caller whether to go on.
#pragma once

#include <cstddef>
#include <cstdint>
#include <limits>

#include "board/control.hpp"
#include "solver/tuning.hpp"

namespace knight::detail::exact {

class Effort {
 public:
  static constexpr std::uint64_t unlimited = std::numeric_limits<std::uint64_t>::max();

  explicit Effort(const Control& control) : control_(control) {}

  [[nodiscard]] std::uint64_t spent() const { return spent_; }

  /// Throws Stopped.
  void spend(std::size_t edges) {
    spent_ += edges;
    if (spent_ > next_question_) {
      ask();
    }
  }

  /// Tells the caller how long the path is. Throws Stopped.
  void report_progress(std::size_t squares) {
    progress_ = squares;
    ask();
  }

 private:
  void ask() {
    next_question_ = spent_ + tuning::effort_between_questions;
    ask_to_go_on(control_, progress_);
  }

  const Control& control_;
  std::uint64_t spent_ = 0;
  std::uint64_t next_question_ = 0;
  std::size_t progress_ = 0;
};

}  // namespace knight::detail::exact
