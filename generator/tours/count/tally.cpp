#include "count/tally.hpp"

#include "count/ranks.hpp"

namespace knight::detail::counting {

void Tally::reset(unsigned ends) {
  ends_ = ends;
  pairings_ = static_cast<std::size_t>(pairings_of(ends));
  digits_ = 0;
  terms_ = 0;
  entries_.clear();
}

void Tally::expect(std::uint64_t terms, std::size_t digits) {
  if (terms_ + terms > most_terms / 2) {
    carry();
  }
  terms_ += terms;
  widen(digits);
}

void Tally::widen(std::size_t digits) {
  if (digits > digits_) {
    digits_ = digits;
    entries_.resize(digits * pairings_);
  }
}

void Tally::carry() {
  terms_ = 0;
  for (std::size_t digit = 0; digit < digits_; ++digit) {
    DigitSum all_bits = 0;
    for (const DigitSum entry : row(digit)) {
      all_bits |= entry;
    }
    if (high_digit(all_bits) == 0) {
      continue;
    }
    widen(digit + 2);
    const std::span<DigitSum> low = row(digit);
    const std::span<DigitSum> high = row(digit + 1);
    for (std::size_t rank = 0; rank < pairings_; ++rank) {
      high[rank] += high_digit(low[rank]);
      low[rank] = low_digit(low[rank]);
    }
  }
}

}  // namespace knight::detail::counting
