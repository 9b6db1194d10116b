// The edges that the sweep has taken form paths, whose ends lie in the frontier. A *pairing* says
// which two slots are the ends of each.
#pragma once

#include <array>
#include <cstdint>

#include "count/limits.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// Each slot has five bits: the other end of its path, XOR the slot itself. So they are 0 for a
/// slot that is no end, and one with no edges yet is a path by itself.
struct Pairing {
  std::array<std::uint64_t, 2> words{};

  [[nodiscard]] Slot other_end(Slot slot) const {
    const std::uint64_t word = slot < slots_a_word ? words[0] : words[1];
    return slot ^ (static_cast<Slot>(word >> shift_of(slot)) & ((1U << bits_a_slot) - 1));
  }

  /// Joins the paths that end at `a` and `b`, which are not the same path.
  void join(Slot a, Slot b) {
    const Slot far_a = other_end(a);
    const Slot far_b = other_end(b);
    redirect(a, far_a, a);
    redirect(b, far_b, b);
    redirect(far_a, a, far_b);
    redirect(far_b, b, far_a);
  }

  [[nodiscard]] std::uint64_t hash() const {
    constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;  // It stirs the high bits best.
    return (words[0] + words[1] * golden_ratio) * golden_ratio;
  }

 private:
  static constexpr unsigned bits_a_slot = 5;
  static constexpr unsigned slots_a_word = 12;
  static_assert(most_slots <= 2 * std::size_t{slots_a_word});

  static unsigned shift_of(Slot slot) { return slot % slots_a_word * bits_a_slot; }

  /// The other end of `slot` was `from`, and is now `to`.
  void redirect(Slot slot, Slot from, Slot to) {
    const std::uint64_t change = std::uint64_t{from ^ to} << shift_of(slot);
    words[0] ^= slot < slots_a_word ? change : 0;
    words[1] ^= slot < slots_a_word ? 0 : change;
  }
};

}  // namespace knight::detail::counting
