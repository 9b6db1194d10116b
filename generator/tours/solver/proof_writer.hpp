#pragma once

#include <string>

#include "board/puzzle.hpp"
#include "solver/mode.hpp"

namespace knight::detail {

/// Solves `puzzle` and gives the proof of its answer, in the oldest format of docs/proofs.md that
/// has all the lines that it uses. Throws Stopped.
[[nodiscard]] std::string write_proof(const Puzzle& puzzle, const Control& control = {},
                                      exact::Search search = exact::Search::branch_then_learn);

}  // namespace knight::detail
