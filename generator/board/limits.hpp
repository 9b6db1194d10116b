// How large a board each job takes.
#pragma once

#include <cstddef>

namespace knight::limits {

inline constexpr int side = 1'000'000;

// In squares, holes included.
inline constexpr std::size_t solving = 250'000;
inline constexpr std::size_t proving = 10'000;
inline constexpr std::size_t checking_a_path = 25'000'000;

}  // namespace knight::limits
