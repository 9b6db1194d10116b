// A path counts once, however often and in whatever form it is told.
#pragma once

#include <vector>

#include "check_tour/reader/reader.hpp"

namespace knight::detail::reader {

/// Drops each path that tells the one beside it in another way, and keeps the one that shows more.
void drop_retellings(std::vector<Reading>& readings, Skipped& skipped);

/// Drops each path that has come before, square for square.
void drop_repeats(Output& output);

}  // namespace knight::detail::reader
