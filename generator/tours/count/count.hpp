// How many tours a puzzle has, by a frontier dynamic program. docs/counting.md explains it.
#pragma once

#include <knight/tours.hpp>
#include <string>

namespace knight::detail::counting {

/// In decimal. The puzzle has at least one tour. Throws Stopped, and std::length_error past a
/// limit.
[[nodiscard]] std::string count(const Puzzle& puzzle, const Control& control);

}  // namespace knight::detail::counting
