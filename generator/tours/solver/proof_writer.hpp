#pragma once

#include <string>

#include "board/puzzle.hpp"

namespace knight::detail {

/// Solves `puzzle` and gives the proof of its answer, in the oldest format of docs/proofs.md that
/// can state it. Throws Stopped.
[[nodiscard]] std::string write_proof(const Puzzle& puzzle, const Control& control = {});

}  // namespace knight::detail
