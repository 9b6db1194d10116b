// Exhaustive search over all tours, written apart from the product's searches to check them.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/puzzle.hpp"

namespace knight::detail::test {

/// Offers `accept` each path over all squares of `puzzle` that begins with `path`, in order, and
/// says whether it took one.
bool any_tour_from(const Puzzle& puzzle, Tour path, const std::function<bool(const Tour&)>& accept);

[[nodiscard]] std::vector<Tour> tours_from(const Puzzle& puzzle, const Tour& path);

[[nodiscard]] std::optional<Tour> first_by_exhaustion(const Puzzle& puzzle);

/// The number of directed open tours. Published counts check the move rule through this.
[[nodiscard]] std::uint64_t count_by_exhaustion(Board board);

}  // namespace knight::detail::test
