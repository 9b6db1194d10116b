// The proof checker: the only code that has to be trusted for an answer to be right.
// It uses the standard library alone, shares nothing with the solver and never searches.
#pragma once

#include <cstddef>
#include <stdexcept>
#include <string>
#include <string_view>

namespace knight::verify {

/// Version 2 has more room, since it may have to refute every start of a large board.
inline constexpr std::size_t max_version_1_bytes = std::size_t{1} << 20;
inline constexpr std::size_t max_proof_bytes = std::size_t{16} << 20;
inline constexpr std::size_t max_open_assumptions = 64;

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

/// Checks a proof in the format of docs/proofs.md. Throws Rejected or Unreadable.
Claim check_proof(std::string_view text);

}  // namespace knight::verify
