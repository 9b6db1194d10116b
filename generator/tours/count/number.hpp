// Whole numbers of any size. Counting only adds, so a base that prints directly costs nothing.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace knight::detail::counting {

using Digit = std::uint64_t;
inline constexpr std::size_t decimals_a_digit = 18;
inline constexpr Digit digit_base = 1'000'000'000'000'000'000;

/// The least significant digit comes first.
using Number = std::vector<Digit>;

/// The two have equally many digits, and so must their sum.
inline void add(std::span<Digit> sum, std::span<const Digit> term) {
  Digit carry = 0;
  for (std::size_t at = 0; at < sum.size(); ++at) {
    const Digit digit = sum[at] + term[at] + carry;
    carry = digit >= digit_base ? 1 : 0;
    sum[at] = digit - carry * digit_base;
  }
}

/// `factor` is below the base.
[[nodiscard]] Number times(Number number, std::uint64_t factor);

/// With no leading zeros. The number has at least one digit.
[[nodiscard]] std::string decimal(const Number& number);

}  // namespace knight::detail::counting
