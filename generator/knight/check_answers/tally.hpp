#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "check_answers/diagnosis.hpp"

namespace knight::detail::check_answers {

/// The first few kinds of faults, each with its first example and its count.
class Tally {
 public:
  void add(Kind kind, std::string text);

  [[nodiscard]] bool empty() const { return count_ == 0; }
  /// A line a kind, with its count if it repeats, and then one for any that are left out.
  [[nodiscard]] std::vector<std::string> lines() const;

 private:
  struct Entry {
    Kind kind;
    std::string example;
    std::uint64_t count;
  };

  std::vector<Entry> entries_;
  std::uint64_t count_ = 0;
};

}  // namespace knight::detail::check_answers
