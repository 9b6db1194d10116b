// The states. A *state* is a pattern and a pairing: all that later steps need to know of the edges
// taken so far. Its count is the number of ways to have taken them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <vector>

#include "count/number.hpp"
#include "count/patterns.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// The states of one pattern. Each is the two words of its pairing, and then its count's digits.
struct Group {
  Pattern pattern = 0;
  std::vector<std::uint64_t> words{};
};

/// All the states between two steps.
class Layer {
 public:
  /// Before the first step.
  explicit Layer(const Sweep& sweep);

  /// Takes the step, and keeps the states whose patterns are in `live`. Calls `on_progress`
  /// regularly. Throws std::length_error past the limit on memory.
  void advance(const Step& step, const Patterns& live, const std::function<void()>& on_progress);

  /// After the last step.
  [[nodiscard]] Number cycles() const;

 private:
  void add_a_digit();

  std::vector<Group> groups_;  // In the order of their patterns. None is empty.
  std::size_t digits_ = 1;     // Of every count.
};

}  // namespace knight::detail::counting
