// A *pattern* says how many edges a side has given each slot: 0, 1 or 2. It ignores which are
// joined to which, so there are few, and it is cheap to find those that lead anywhere.
#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "count/limits.hpp"
#include "count/sweep.hpp"

namespace knight::detail::counting {

/// For hashing: as a factor, it stirs the high bits best.
inline constexpr std::uint64_t golden_ratio = 0x9E3779B97F4A7C15;

/// Two bits a slot.
using Pattern = std::uint64_t;
static_assert(2 * most_slots <= 64);

/// In rising order.
using Patterns = std::vector<Pattern>;

/// The pattern in which only `slot` has edges.
[[nodiscard]] inline Pattern only(Slot slot, std::size_t edges) {
  return Pattern{edges} << (2 * slot);
}

[[nodiscard]] inline Pattern one_edge_at(SlotPair slots) {
  return only(slots[0], 1) + only(slots[1], 1);
}

[[nodiscard]] inline unsigned edges_at(Pattern pattern, Slot slot) {
  return static_cast<unsigned>(pattern >> (2 * slot)) & 3U;
}

/// The slots with one edge, each of which is the end of a path.
[[nodiscard]] inline unsigned ends_in(Pattern pattern) {
  return static_cast<unsigned>(std::popcount(pattern & 0x5555'5555'5555'5555));
}

/// Before the first step.
[[nodiscard]] inline Pattern first_pattern(const Sweep& sweep) {
  return sweep.given_edge ? one_edge_at(*sweep.given_edge) : 0;
}

/// One way to go on from a pattern. Of two patterns that allow it, the larger leads to the larger.
class Choice {
 public:
  /// The step's vertex takes the edges to `taken`, which are some of its later neighbours.
  Choice(const Step& step, const std::vector<Slot>& taken);
  /// No edge is taken, and no vertex is settled.
  Choice() = default;
  /// An edge within the cut is taken.
  explicit Choice(SlotPair edge) : added_(one_edge_at(edge)), joined_(edge) {}

  [[nodiscard]] bool can_follow(Pattern before) const {
    const Pattern after = target_of(before);
    const Pattern wrong_vertex = (before & settled_) ^ had_;
    const Pattern too_many =
        (added_ & with_two_edges(before)) | (allow_one_ & with_two_edges(after));
    const Pattern too_few =
        (need_one_ & ~with_an_edge(after)) | (need_two_ & ~with_two_edges(after));
    return (wrong_vertex | too_many | too_few) == 0;
  }
  [[nodiscard]] Pattern target_of(Pattern before) const { return before - had_ + added_; }

  [[nodiscard]] bool can_lead_to(Pattern after) const {
    return (with_an_edge(after) & added_) == added_;
  }
  [[nodiscard]] Pattern source_of(Pattern after) const { return after - added_ + had_; }

  /// The two slots between which the new edges make a path, unless there are no new edges.
  [[nodiscard]] const std::optional<SlotPair>& joined() const { return joined_; }

 private:
  // The low bit of each such slot, among other bits that mean nothing.
  static Pattern with_an_edge(Pattern pattern) { return pattern | pattern >> 1; }
  static Pattern with_two_edges(Pattern pattern) { return pattern >> 1; }

  Pattern settled_ = 0;    // Both bits of the vertex's slot,
  Pattern had_ = 0;        // and what they must be before.
  Pattern added_ = 0;      // To the neighbours.
  Pattern need_one_ = 0;   // The low bits of neighbours that must then have an edge,
  Pattern need_two_ = 0;   // and of those that must have two.
  Pattern allow_one_ = 0;  // The same for those that must not have two.
  std::optional<SlotPair> joined_;
};

[[nodiscard]] std::vector<Choice> choices_of(const Step& step);

/// Finds patterns in a list, if they are asked for in rising order.
class PatternFinder {
 public:
  explicit PatternFinder(const Patterns& patterns) : patterns_(&patterns) {}

  [[nodiscard]] std::optional<std::size_t> place_of(Pattern pattern) {
    while (place_ < patterns_->size() && (*patterns_)[place_] < pattern) {
      ++place_;
    }
    if (place_ < patterns_->size() && (*patterns_)[place_] == pattern) {
      return place_;
    }
    return std::nullopt;
  }

 private:
  const Patterns* patterns_;
  std::size_t place_ = 0;
};

}  // namespace knight::detail::counting
