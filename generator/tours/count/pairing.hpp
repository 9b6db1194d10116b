// The edges that the sweep has taken form paths, whose ends lie in the frontier. A *pairing* says
// which two slots are the ends of each.
#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>

#include "count/limits.hpp"
#include "count/pattern.hpp"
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

  /// Joins the paths that end at the two slots. False, and no change, if that would close a cycle.
  bool join(SlotPair slots) {
    const auto [a, b] = slots;
    const Slot far_a = other_end(a);
    if (far_a == b) {
      return false;
    }
    const Slot far_b = other_end(b);
    redirect(a, far_a, a);
    redirect(b, far_b, b);
    redirect(far_a, a, far_b);
    redirect(far_b, b, far_a);
    return true;
  }

  [[nodiscard]] std::uint64_t hash() const {
    return (words[0] + words[1] * golden_ratio) * golden_ratio;
  }

  bool operator==(const Pairing& other) const {
    return words[0] == other.words[0] && words[1] == other.words[1];
  }

  /// In store, the bits of the slots in use are packed into words of 32 bits: at least two.
  [[nodiscard]] static std::size_t stored_size(std::size_t slots) {
    return std::max<std::size_t>(2, (slots * bits_a_slot + 31) / 32);
  }

  void store(std::uint32_t* stored, std::size_t size) const {
    const std::uint64_t low = words[0] | words[1] << bits_a_word;
    const std::uint64_t high = words[1] >> (64 - bits_a_word);
    stored[0] = static_cast<std::uint32_t>(low);
    stored[1] = static_cast<std::uint32_t>(low >> 32);
    if (size > 2) {
      stored[2] = static_cast<std::uint32_t>(high);
    }
    if (size > 3) {
      stored[3] = static_cast<std::uint32_t>(high >> 32);
    }
  }

  [[nodiscard]] static Pairing load(const std::uint32_t* stored, std::size_t size) {
    const std::uint64_t low = stored[0] | std::uint64_t{stored[1]} << 32;
    std::uint64_t high = size > 2 ? stored[2] : 0;
    if (size > 3) {
      high |= std::uint64_t{stored[3]} << 32;
    }
    constexpr std::uint64_t first_word = (std::uint64_t{1} << bits_a_word) - 1;
    return {{low & first_word, low >> bits_a_word | high << (64 - bits_a_word)}};
  }

 private:
  static constexpr unsigned bits_a_slot = 5;
  static constexpr unsigned slots_a_word = 12;
  static constexpr unsigned bits_a_word = bits_a_slot * slots_a_word;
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
