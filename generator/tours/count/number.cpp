#include "count/number.hpp"

#include <algorithm>

namespace knight::detail::counting {
namespace {

/// Returns the remainder, and leaves no leading zeros.
Digit divide(std::vector<Digit>& digits, Digit divisor) {
  DigitSum remainder = 0;
  for (std::size_t place = digits.size(); place > 0; --place) {
    const DigitSum part = remainder << bits_a_digit | digits[place - 1];
    digits[place - 1] = low_digit(part / divisor);
    remainder = part % divisor;
  }
  while (!digits.empty() && digits.back() == 0) {
    digits.pop_back();
  }
  return low_digit(remainder);
}

}  // namespace

void Number::add(DigitSum value, std::size_t place) {
  for (; value != 0; ++place) {
    if (place >= digits_.size()) {
      digits_.resize(place + 1);
    }
    const DigitSum sum = DigitSum{digits_[place]} + low_digit(value);
    digits_[place] = low_digit(sum);
    value = DigitSum{high_digit(value)} + high_digit(sum);
  }
}

void Number::multiply(Digit factor) {
  Number product;
  for (std::size_t place = 0; place < digits_.size(); ++place) {
    product.add(DigitSum{digits_[place]} * factor, place);
  }
  digits_.swap(product.digits_);
}

std::string Number::decimal() const {
  constexpr Digit billion = 1'000'000'000;
  std::vector<Digit> rest = digits_;
  std::string text;  // Backwards.
  do {
    Digit nine_decimals = divide(rest, billion);
    for (int decimal = 0; decimal < 9; ++decimal) {
      text += static_cast<char>('0' + nine_decimals % 10);
      nine_decimals /= 10;
    }
  } while (!rest.empty());
  while (text.size() > 1 && text.back() == '0') {
    text.pop_back();
  }
  std::ranges::reverse(text);
  return text;
}

}  // namespace knight::detail::counting
