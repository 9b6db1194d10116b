// The public calls that write and check proofs.
#include <cstddef>
#include <knight/tours.hpp>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "api/sense.hpp"
#include "board/control.hpp"
#include "board/puzzle.hpp"
#include "notation/notation.hpp"
#include "solver/proof_writer.hpp"
#include "verify/checker.hpp"
#include "verify/format.hpp"
#include "verify/verdict.hpp"

namespace KNIGHT_PUBLIC_NAMESPACE {
namespace {

namespace verify = detail::verify;

static_assert(limits::proof_bytes == verify::most_proof_bytes);
static_assert(limits::squares_to_prove == verify::most_squares);

Puzzle puzzle_of(const verify::Claim& claim) {
  Puzzle puzzle{.board = {claim.rows, claim.columns},
                .holes = parse_squares(claim.holes),
                .prefix = parse_squares(claim.prefix),
                .closed = claim.closed};
  if (!claim.last.empty()) {
    puzzle.end = parse_squares(claim.last).front();
  }
  return puzzle;
}

ProofCheck result_of(const verify::Verdict& verdict) {
  ProofCheck check{.line = verdict.line, .text = verdict.text};
  switch (verdict.status) {
    case verify::Verdict::Status::proved:
      check.verdict = ProofCheck::Verdict::proved;
      check.puzzle = puzzle_of(verdict.claim);
      if (verdict.claim.answer != detail::no_tour_text) {
        check.tour = parse_squares(verdict.claim.answer);
      }
      break;
    case verify::Verdict::Status::rejected:
      check.verdict = ProofCheck::Verdict::rejected;
      break;
    case verify::Verdict::Status::unreadable:
      check.verdict = ProofCheck::Verdict::unreadable;
      break;
  }
  return check;
}

}  // namespace

Proof prove(const Puzzle& puzzle, const Control& control) try {
  const Puzzle checked = detail::sensible(puzzle, limits::squares_to_prove);
  std::string text = detail::write_proof(checked, control);
  const verify::Claim claim = verify::check_proof(text, [&](std::size_t /*bytes_read*/) {
    detail::ask_to_go_on(control, detail::square_count(checked));
  });
  const bool has_tour = claim.answer != detail::no_tour_text;
  return {has_tour ? Outcome::found : Outcome::impossible, std::move(text)};
} catch (const verify::Unreadable& limit) {
  throw std::length_error(std::string("the proof is past a limit of its checker: ") + limit.what());
} catch (const verify::Rejected& fault) {
  throw std::logic_error(std::string("a fault in knight: its own proof is rejected: ") +
                         fault.what());
} catch (const detail::Stopped&) {
  return {Outcome::stopped};
}

ProofCheck check_proof(std::string_view text) { return result_of(verify::verdict_on(text)); }

std::optional<ProofCheck> check_proof(std::string_view text, const Control& control) try {
  const auto ask = [&control](std::size_t bytes_read) {
    detail::ask_to_go_on(control, bytes_read);
  };
  ask(0);
  return result_of(verify::verdict_on(text, ask));
} catch (const detail::Stopped&) {
  return std::nullopt;
}

}  // namespace KNIGHT_PUBLIC_NAMESPACE
