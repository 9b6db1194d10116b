// The proof checker: the only code that has to be trusted for an answer to be right.
// It uses the standard library alone, shares nothing with the solver and never searches.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>

namespace knight::verify {

/// For versions 1, 2 and 3.
inline constexpr std::array<std::size_t, 3> max_bytes{1 << 20, 16 << 20, 64 << 20};
inline constexpr std::array<std::size_t, 3> max_open_assumptions{64, 64, 1000};

inline constexpr std::size_t max_proof_bytes = max_bytes.back();
inline constexpr std::size_t max_squares = 10'000;
/// In version 3: the squares of the board times the rules applied.
inline constexpr std::uint64_t max_work = 4'000'000'000;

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

/// Why a text is not accepted. `what()` names the board, the line and the reason.
struct Failure : std::runtime_error {
  Failure(std::size_t at, const std::string& text) : std::runtime_error(text), line(at) {}

  std::size_t line;
};

/// A proof that does not hold.
struct Rejected : Failure {
  using Failure::Failure;
};

/// Text that is no proof, or is past a limit.
struct Unreadable : Failure {
  using Failure::Failure;
};

/// Called before each rule. It may throw to end the check.
using OnRule = std::function<void()>;

/// Checks a proof in the format of docs/proofs.md. Throws Rejected or Unreadable.
Claim check_proof(
    std::string_view text, const OnRule& on_rule = [] {});

}  // namespace knight::verify
