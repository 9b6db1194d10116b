// The public calls. Each checks that its puzzle makes sense before any work.
#include <cstddef>
#include <functional>
#include <knight/tours.hpp>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>

#include "board/control.hpp"
#include "board/limits.hpp"
#include "board/notation.hpp"
#include "board/path.hpp"
#include "board/puzzle.hpp"
#include "library/sense.hpp"
#include "solver/exact_dfs.hpp"
#include "solver/proof_writer.hpp"
#include "tour/any_tour.hpp"
#include "tour/obstacle.hpp"
#include "verify/checker.hpp"
#include "verify/verdict.hpp"

namespace knight {
namespace {

/// For a puzzle that is known to have no tour.
Reason why_none(const Puzzle& puzzle) {
  return find_obstacle(puzzle).value_or(Reason{Cause::searched, puzzle.board});
}

Tour squares_in(std::string_view text) { return take_squares(text); }

}  // namespace

inline namespace v1 {

Solution solve(const Puzzle& puzzle, const Control& control) try {
  const Puzzle checked = sensible(puzzle, limits::solving);
  if (std::optional<Reason> obstacle = find_obstacle(checked)) {
    return {Outcome::impossible, {}, std::move(*obstacle)};
  }
  if (std::optional<Tour> tour = exact::first_tour(checked, control)) {
    return {Outcome::found, std::move(*tour)};
  }
  return {Outcome::impossible, {}, {Cause::searched, checked.board}};
} catch (const Stopped&) {
  return {};
}

Hint hint(const Puzzle& puzzle, const Control& control) try {
  Puzzle checked = sensible(puzzle, limits::solving);
  const Puzzle unbegun = with_prefix(checked, {});
  const exact::Outlook outlook =
      find_obstacle(unbegun) ? exact::Outlook{} : exact::outlook(checked, control);
  if (!outlook.next && outlook.sound == 0) {
    return {Outcome::impossible, std::nullopt, std::nullopt, why_none(unbegun)};
  }
  if (outlook.sound == checked.prefix.size()) {
    return {Outcome::found, std::nullopt, outlook.next};
  }
  checked.prefix.resize(outlook.sound + 1);
  return {Outcome::impossible, outlook.sound, outlook.next, why_none(checked)};
} catch (const Stopped&) {
  return {};
}

Solution any_tour(const Puzzle& puzzle, const std::function<void(Square)>& visit,
                  const Control& control) try {
  if (!is_whole_board(puzzle) || !visit) {
    throw std::invalid_argument(visit
                                    ? "any_tour takes no holes, no end and no prefix beyond a start"
                                    : "any_tour needs a function to give the squares to");
  }
  if (std::optional<Reason> obstacle = find_obstacle(sensible(puzzle, UINT64_MAX))) {
    return {Outcome::impossible, {}, std::move(*obstacle)};
  }
  std::size_t given = 0;
  walk_any_tour(puzzle.board, puzzle.prefix.empty() ? Square{} : puzzle.prefix[0], puzzle.closed,
                [&](Square origin, std::span<const Square> squares) {
                  for (const Square square : squares) {
                    ask_to_go_on(control, given++);
                    visit(origin + square);
                  }
                });
  return {Outcome::found};
} catch (const Stopped&) {
  return {};
}

PathCheck check_path(const Puzzle& puzzle, const Tour& path) {
  return examine_path(sensible(puzzle, limits::checking_a_path), path);
}

Proof prove(const Puzzle& puzzle, const Control& control) try {
  const Puzzle checked = sensible(puzzle, limits::proving);
  std::string text = write_proof(checked, control);
  const verify::Claim claim =
      verify::check_proof(text, [&] { ask_to_go_on(control, square_count(checked)); });
  return {claim.answer == no_tour_text ? Outcome::impossible : Outcome::found, std::move(text)};
} catch (const verify::Unreadable& limit) {
  throw std::length_error(std::string("the proof is past a limit of its checker: ") + limit.what());
} catch (const verify::Rejected& fault) {
  throw std::logic_error(std::string("a fault in knight: its own proof is rejected: ") +
                         fault.what());
} catch (const Stopped&) {
  return {};
}

ProofCheck check_proof(std::string_view text) {
  const verify::Verdict verdict = verify::verdict_on(text);
  const verify::Claim& claim = verdict.claim;
  const Tour last = squares_in(claim.last);
  return {static_cast<ProofCheck::Verdict>(verdict.status),
          {{claim.rows, claim.columns},
           squares_in(claim.holes),
           squares_in(claim.prefix),
           last.empty() ? std::nullopt : std::optional(last[0]),
           claim.closed},
          squares_in(claim.answer),
          verdict.line,
          verdict.text};
}

}  // namespace v1
}  // namespace knight
