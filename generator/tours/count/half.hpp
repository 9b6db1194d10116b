// A *half* is the last layer of a sweep, laid out for the join, which reads each state many times.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "count/memory.hpp"
#include "count/pace.hpp"
#include "count/pattern.hpp"
#include "count/states.hpp"

namespace knight::detail::counting {

/// A pairing as a byte for each path. The ends are numbered in the order of their slots, and the
/// byte is `path_code` of a path's two.
using PathList = std::uint64_t;

[[nodiscard]] constexpr unsigned path_code(unsigned first_end, unsigned later_end) {
  return 16 * first_end + later_end;
}

[[nodiscard]] inline PathList load_paths(const std::uint32_t* stored) {
  return stored[0] | PathList{stored[1]} << 32;
}

class Half {
 public:
  Half(Layer last, Budget& budget, Pace& pace);
  Half(Half&&) = default;  // A copy would point into the original.

  /// The pattern has one. Its pairings are stored as path lists.
  [[nodiscard]] Group group_of(Pattern pattern) const;

  // Groups are asked for all over memory, so the wait for one is most of its cost. To wait for many
  // at once, call the first of these for each, and then the second.
  void prefetch_entry(Pattern pattern) const { __builtin_prefetch(&table_[home_of(pattern)]); }
  /// False if the pattern has no group.
  [[nodiscard]] bool prefetch_group(Pattern pattern) const;

  static constexpr std::size_t pairing_size = 2;

 private:
  struct Entry {
    Pattern pattern = 0;
    /// The group's number of words and its digits, and then its words. Null in an empty bucket.
    const std::uint32_t* header = nullptr;
  };

  [[nodiscard]] std::size_t home_of(Pattern pattern) const {
    return static_cast<std::size_t>(pattern * golden_ratio >> hash_shift_);
  }
  /// The one that has the pattern, or the empty one where it belongs.
  [[nodiscard]] std::size_t bucket_of(Pattern pattern) const;

  std::vector<std::vector<std::uint32_t>> blocks_;
  std::vector<Entry> table_;
  int hash_shift_;
};

}  // namespace knight::detail::counting
