// Comparing a table with answers whose proofs the checker has accepted.
#pragma once

#include <string>

#include "board/board.hpp"

namespace knight::detail::audit {

/// Throws std::logic_error unless the checker accepts the solver's proof.
[[nodiscard]] std::string proved_answer(Board board);

/// `knight verify --table`. Returns the exit status.
int verify_listed_table(const std::string& path);

}  // namespace knight::detail::audit
