// A *state* is a pattern and a pairing: all that later steps need to know of the edges taken so
// far. Its count is the number of ways to have taken them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "count/memory.hpp"
#include "count/number.hpp"
#include "count/pace.hpp"
#include "count/pairing.hpp"
#include "count/pattern.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// The states of one pattern. Each is its stored pairing, and then its count's digits from the
/// least significant.
struct Group {
  std::span<const std::uint32_t> words;
  std::size_t pairing_size;
  std::size_t digits;

  [[nodiscard]] std::size_t stride() const { return pairing_size + digits; }
  [[nodiscard]] std::size_t size() const { return words.size() / stride(); }
};

/// All the states between two steps.
class Layer {
 public:
  /// Before the first step.
  Layer(const Sweep& sweep, Budget& budget);

  /// Takes the step, and keeps the states whose patterns are in `live`.
  void advance(const Step& step, Patterns live, Budget& budget, Pace& pace);

  [[nodiscard]] const Patterns& patterns() const { return patterns_; }
  /// That of the pattern at a place in `patterns()`.
  [[nodiscard]] Group group(std::size_t place) const {
    const Block& block = blocks_[place / groups_a_block];
    const std::size_t in_block = place % groups_a_block;
    const std::size_t begin = in_block == 0 ? 0 : extents_[place - 1].end;
    return {std::span(block).subspan(begin, extents_[place].end - begin), pairing_size_,
            extents_[place].digits};
  }

  /// Its groups must not be read again.
  void free_block(std::size_t block, Budget& budget);

  /// Groups are allocated and freed in blocks, since most have only a few states.
  static constexpr std::size_t groups_a_block = 64;

 private:
  using Block = std::vector<std::uint32_t>;
  struct Extent {
    std::uint32_t end;  // In its block.
    std::uint32_t digits;
  };

  std::size_t pairing_size_;
  Patterns patterns_;
  std::vector<Extent> extents_;  // Of each pattern's group.
  std::vector<Block> blocks_;
};

}  // namespace knight::detail::counting
