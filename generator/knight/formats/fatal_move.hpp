// The words for the move that lost a tour.
#pragma once

#include <knight/tours.hpp>
#include <string>
#include <vector>

namespace knight::detail {

/// One clause, or two if there is a simple reason, with no capital or full stop. `advice` is the
/// hint for `path`, which was lost after its start.
[[nodiscard]] std::vector<std::string> describe_fatal_move(const Tour& path, const Hint& advice,
                                                           const Wording& wording = {});

}  // namespace knight::detail
