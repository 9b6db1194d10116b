// Comparing a table with answers whose proofs the checker has accepted.
#pragma once

#include <string>

#include "board/board.hpp"

namespace knight::detail {

/// Throws std::logic_error unless the checker accepts the solver's proof.
[[nodiscard]] std::string proved_answer(Board board);

/// `knight verify --table`. Returns the exit status. Unless `is_partial`, a missing tour is a
/// fault.
int verify_listed_table(const std::string& path, bool is_partial);

}  // namespace knight::detail
