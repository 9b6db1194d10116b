// The patterns. A *pattern* says how many edges the sweep has given each slot: 0, 1 or 2. It
// ignores which are joined to which, so there are few, and it is cheap to find those that lead
// anywhere.
#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "count/sweep.hpp"

namespace knight::detail::counting {

/// Two bits a slot. Before the first step and after the last, it is 0.
using Pattern = std::uint64_t;
/// In rising order.
using Patterns = std::vector<Pattern>;

/// One way for a step to give its vertex the edges that it lacks.
class Choice {
 public:
  /// The vertex takes the edges to `taken`, which are some of its later neighbours.
  Choice(const Step& step, const std::vector<Member>& taken);

  /// The pattern from which this choice leads to `after`, if earlier steps could have made it.
  /// Larger patterns have larger sources.
  [[nodiscard]] std::optional<Pattern> source_of(Pattern after) const;

  /// The two slots between which the new edges make a path, unless the vertex takes none.
  [[nodiscard]] const std::optional<std::array<Slot, 2>>& joined() const { return joined_; }

 private:
  Pattern added_ = 0;        // To the neighbours.
  Pattern had_ = 0;          // What the vertex itself had before.
  Pattern at_most_one_ = 0;  // The low bits of neighbours that must have had at most 1 edge before,
  Pattern with_none_ = 0;    // and of those that must have had none.
  std::optional<std::array<Slot, 2>> joined_;
};

[[nodiscard]] std::vector<Choice> choices_of(const Step& step);

/// The pattern after `step` in which every vertex has all its edges, if there can be one yet.
[[nodiscard]] std::optional<Pattern> complete_pattern(const Step& step);

/// Before each step, and after the last: the *live* patterns, from which every vertex can still get
/// its edges. Calls `on_step` for each step. Throws std::length_error past a limit.
[[nodiscard]] std::vector<Patterns> live_patterns(const Sweep& sweep,
                                                  const std::function<void()>& on_step);

}  // namespace knight::detail::counting
