// The first knight's tour of a board, from a table, in constant time.
// Header-only, C++14 and freestanding. On AVR use knight.h: this table would be copied into RAM.
#ifndef KNIGHT_LOOKUP_HPP
#define KNIGHT_LOOKUP_HPP

#include <stddef.h>

#include <knight/table.hpp>

namespace knight {

static_assert(detail::table_format == 1, "knight/table.hpp is from another version: regenerate it");

enum class Status { tour, impossible, out_of_range };

struct Answer {
  Status status;
  /// The tour in judge notation, "impossible", or "" when out of range. It is static.
  const char* text;
  /// The length of `text`, without the terminator.
  size_t size;
};

/// The answer for `p` rows and `q` columns. Any two ints are safe.
constexpr Answer lookup(int p, int q) noexcept {
  // The sides come first, so that the product cannot overflow even a 16-bit int.
  if (p < 1 || q < 1 || p > max_side || q > max_side || p * q > max_area) {
    return {Status::out_of_range, "", 0};
  }
  const size_t index = detail::Table<>::index[p - 1][q - 1];
  const detail::Entry& entry = detail::Table<>::entries[index];
  return {index == 0 ? Status::impossible : Status::tour, entry.text, entry.size};
}

}  // namespace knight

#endif
