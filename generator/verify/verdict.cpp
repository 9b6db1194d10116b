#include "verdict.hpp"

namespace knight::verify {

namespace {

/// As in "6x6 (holes A1B1, closed)".
std::string puzzle_of(const Claim& claim) {
  const std::string constraints = (claim.holes.empty() ? "" : ", holes " + claim.holes) +
                                  (claim.prefix.empty() ? "" : ", prefix " + claim.prefix) +
                                  (claim.last.empty() ? "" : ", last " + claim.last) +
                                  (claim.closed ? ", closed" : "");
  return std::to_string(claim.rows) + "x" + std::to_string(claim.columns) +
         (constraints.empty() ? "" : " (" + constraints.substr(2) + ")");
}

}  // namespace

Verdict verdict_on(std::string_view proof) {
  try {
    const Claim claim = check_proof(proof);
    const std::string board = puzzle_of(claim);
    return {0,
            claim.answer == "impossible"
                ? "proved: " + board + " has no tour"
                : "proved: the first tour of " + board + " is " + claim.answer,
            claim};
  } catch (const Rejected& rejection) {
    return {1, std::string("rejected: ") + rejection.what(), {}, rejection.line};
  } catch (const Unreadable& refusal) {
    return {2, refusal.what(), {}, refusal.line};
  }
}

}  // namespace knight::verify
