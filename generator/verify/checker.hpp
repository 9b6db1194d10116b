// The proof checker: the only code that has to be trusted for an answer to be right.
// It uses the standard library alone, shares nothing with the solver and never searches.
// Read it beside docs/proofs.md. docs/internals/checker.md says which file has which section.
#pragma once

#include <cstddef>
#include <functional>
#include <string>
#include <string_view>

#include "failure.hpp"

namespace knight::detail::verify {

/// What an accepted proof establishes: `answer` is the first of the board's tours that meet the
/// constraints, or it is "impossible" and none does.
struct Claim {
  int rows = 0;
  int columns = 0;
  std::string answer{};
  std::string holes{};  // These three are squares as the header has them, or empty.
  std::string prefix{};
  std::string last{};
  bool closed = false;
};

/// Called before each rule is applied. It may throw to end the check.
using OnRule = std::function<void(std::size_t bytes_read)>;

inline void ignore_progress(std::size_t /*bytes_read*/) {}

/// Throws Rejected or Unreadable, with the board, the line and the reason.
Claim check_proof(std::string_view text, const OnRule& on_rule = ignore_progress);

}  // namespace knight::detail::verify
