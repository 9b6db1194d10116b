// A *tally* has a count for every pairing of one pattern at the cut, by rank.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "count/number.hpp"

namespace knight::detail::counting {

/// It keeps a row for each digit of the counts, one after the other, and puts off carrying.
class Tally {
 public:
  /// Sets every count to 0.
  void reset(unsigned ends);
  /// Makes room to add up to `terms` counts of so many digits, at most half of `most_terms`.
  void expect(std::uint64_t terms, std::size_t digits);
  /// Leaves a single digit in each entry.
  void carry();

  [[nodiscard]] unsigned ends() const { return ends_; }
  [[nodiscard]] std::size_t digits() const { return digits_; }
  [[nodiscard]] std::span<DigitSum> row(std::size_t digit) {
    return std::span(entries_).subspan(digit * pairings_, pairings_);
  }

 private:
  void widen(std::size_t digits);

  unsigned ends_ = 0;
  std::size_t pairings_ = 1;
  std::size_t digits_ = 0;
  std::uint64_t terms_ = 0;  // Since it last carried.
  std::vector<DigitSum> entries_;
};

}  // namespace knight::detail::counting
