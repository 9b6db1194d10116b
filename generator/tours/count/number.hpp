// Whole numbers of any size.
#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <vector>

namespace knight::detail::counting {

using Digit = std::uint32_t;
inline constexpr unsigned bits_a_digit = 32;

/// Holds the product of two digits, or the sum of `most_terms`, so that carrying can wait.
using DigitSum = std::uint64_t;
inline constexpr std::uint64_t most_terms = std::uint64_t{1} << bits_a_digit;

[[nodiscard]] inline Digit low_digit(DigitSum sum) { return static_cast<Digit>(sum); }
[[nodiscard]] inline Digit high_digit(DigitSum sum) { return low_digit(sum >> bits_a_digit); }

class Number {
 public:
  /// Adds `value` at a place, of which 0 is the least significant.
  void add(DigitSum value, std::size_t place);
  void multiply(Digit factor);
  [[nodiscard]] std::string decimal() const;

 private:
  std::vector<Digit> digits_;
};

}  // namespace knight::detail::counting
