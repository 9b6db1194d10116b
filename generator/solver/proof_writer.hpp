#pragma once

#include <string>

#include "solver/exact_dfs.hpp"

namespace knight {

/// Solves `puzzle` and gives the proof of its answer, in the format of docs/proofs.md: version 1
/// for a plain board, and otherwise version 2. Throws Stopped.
[[nodiscard]] std::string write_proof(const Puzzle& puzzle, const Control& control = {});

}  // namespace knight
