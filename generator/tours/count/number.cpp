#include "count/number.hpp"

namespace knight::detail::counting {

Number times(Number number, std::uint64_t factor) {
  number.push_back(0);
  Number product(number.size());
  // For each bit of the factor, `number` has been doubled once more.
  for (; factor > 0; factor /= 2) {
    if (factor % 2 == 1) {
      add(product, number);
    }
    add(number, number);
  }
  return product;
}

std::string decimal(const Number& number) {
  std::size_t place = number.size() - 1;
  while (place > 0 && number[place] == 0) {
    --place;
  }
  std::string text = std::to_string(number[place]);
  while (place > 0) {
    --place;
    const std::string decimals = std::to_string(number[place]);
    text.append(decimals_a_digit - decimals.size(), '0');
    text += decimals;
  }
  return text;
}

}  // namespace knight::detail::counting
