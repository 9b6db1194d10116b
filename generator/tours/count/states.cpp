#include "count/states.hpp"

#include <algorithm>
#include <bit>
#include <optional>
#include <span>
#include <string>
#include <utility>

#include "count/limits.hpp"
#include "count/pairing.hpp"

namespace knight::detail::counting {
namespace {

constexpr std::size_t pairing_words = Pairing().words.size();

// How many states can lead to one. A choice takes none, one or two of a vertex's edges, and a state
// before it differs from the one after only in the other ends of two slots.
constexpr std::size_t most_choices = 1 + most_neighbours * (most_neighbours + 1) / 2;
constexpr Digit most_terms = most_choices * most_slots * most_slots;

void require_room(std::uint64_t words) {
  if (words * sizeof(std::uint64_t) > std::uint64_t{most_state_mib} << 20) {
    refuse_to_count("its states need over " + std::to_string(most_state_mib) + " MiB");
  }
}

/// A group of the layer before, and the choice by which it leads to some pattern.
struct Source {
  std::uint32_t group;
  std::uint32_t choice;
};

/// For each live pattern in turn, its sources.
struct Routes {
  std::vector<Source> sources;
  std::vector<std::size_t> first{0};  // Where those of each pattern begin; and then their end.

  [[nodiscard]] std::span<const Source> to(std::size_t pattern) const {
    return std::span(sources).subspan(first[pattern], first[pattern + 1] - first[pattern]);
  }
};

Routes find_routes(const std::vector<Group>& groups, const std::vector<Choice>& choices,
                   const Patterns& live) {
  Routes routes;
  // The sources of a choice rise with the patterns, so each choice goes through the groups once.
  std::vector<std::uint32_t> next_group(choices.size());
  for (const Pattern pattern : live) {
    for (std::uint32_t choice = 0; choice < choices.size(); ++choice) {
      const std::optional<Pattern> source = choices[choice].source_of(pattern);
      if (!source) {
        continue;
      }
      std::uint32_t& group = next_group[choice];
      while (group < groups.size() && groups[group].pattern < *source) {
        ++group;
      }
      if (group < groups.size() && groups[group].pattern == *source) {
        routes.sources.push_back({group, choice});
      }
    }
    routes.first.push_back(routes.sources.size());
  }
  return routes;
}

/// Sums the states of one pattern, in a hash table that is small enough to stay in the cache.
class GroupBuilder {
 public:
  explicit GroupBuilder(std::size_t digits) : stride_(pairing_words + digits) {}

  /// `most_words` are in all the sources together.
  void begin(std::size_t most_words) {
    constexpr std::size_t buckets_a_state = 4;  // Few collisions are worth the clearing.
    const std::size_t buckets = std::bit_ceil(buckets_a_state * (most_words / stride_));
    hash_shift_ = 64 - std::countr_zero(buckets);
    table_.assign(buckets, empty);
    if (words_.size() < most_words) {
      words_ = std::vector<std::uint64_t>(most_words);
    }
    used_ = 0;
  }

  /// Adds the states of `source` as `choice` changes them. Only if `may_close` does one count in
  /// which that closes a cycle.
  void take(const Group& source, const Choice& choice, bool may_close) {
    const std::optional<std::array<Slot, 2>> joined = choice.joined();
    const std::uint64_t* const end = source.words.data() + source.words.size();
    for (const std::uint64_t* state = source.words.data(); state != end; state += stride_) {
      Pairing pairing{{state[0], state[1]}};
      if (joined) {
        const Slot a = joined->front();
        const Slot b = joined->back();
        if (pairing.other_end(a) != b) {
          pairing.join(a, b);
        } else if (may_close) {
          pairing = {};
        } else {
          continue;
        }
      }
      put(pairing, {state + pairing_words, state + stride_});
    }
  }

  [[nodiscard]] std::span<const std::uint64_t> states() const { return {words_.data(), used_}; }

 private:
  static constexpr std::uint32_t empty = UINT32_MAX;

  void put(const Pairing& pairing, std::span<const Digit> count) {
    auto bucket = static_cast<std::size_t>(pairing.hash() >> hash_shift_);
    for (; table_[bucket] != empty; bucket = (bucket + 1) & (table_.size() - 1)) {
      std::uint64_t* const state = &words_[table_[bucket]];
      if (state[0] == pairing.words[0] && state[1] == pairing.words[1]) {
        add({state + pairing_words, count.size()}, count);
        return;
      }
    }
    table_[bucket] = static_cast<std::uint32_t>(used_);
    std::uint64_t* const state = &words_[used_];
    state[0] = pairing.words[0];
    state[1] = pairing.words[1];
    std::ranges::copy(count, state + pairing_words);
    used_ += stride_;
  }

  std::size_t stride_;
  int hash_shift_ = 0;
  std::vector<std::uint32_t> table_;  // Where in `words_` each state begins.
  std::vector<std::uint64_t> words_;
  std::size_t used_ = 0;
};

Digit largest_top_digit(std::span<const std::uint64_t> states, std::size_t stride) {
  Digit largest = 0;
  for (std::size_t top = stride - 1; top < states.size(); top += stride) {
    largest = std::max(largest, states[top]);
  }
  return largest;
}

}  // namespace

Layer::Layer(const Sweep& sweep) {
  Pairing pairing;
  if (sweep.given_edge) {
    pairing.join(sweep.given_edge->front(), sweep.given_edge->back());
  }
  groups_.push_back({0, {pairing.words[0], pairing.words[1], 1}});
}

void Layer::advance(const Step& step, const Patterns& live,
                    const std::function<void()>& on_progress) {
  constexpr std::size_t patterns_between_calls = 1024;
  const std::vector<Choice> choices = choices_of(step);
  const std::optional<Pattern> complete = complete_pattern(step);
  const Routes routes = find_routes(groups_, choices, live);

  // A group is freed after its last use, so that the two layers are never both held whole.
  std::vector<int> uses_left(groups_.size());
  for (const Source source : routes.sources) {
    ++uses_left[source.group];
  }
  std::uint64_t words_held = 0;
  for (const Group& group : groups_) {
    words_held += group.words.size();
  }

  std::vector<Group> next;
  Digit largest_top = 0;
  GroupBuilder builder(digits_);
  for (std::size_t target = 0; target < live.size(); ++target) {
    if (target % patterns_between_calls == 0) {
      on_progress();
    }
    std::size_t most_words = 0;
    for (const Source source : routes.to(target)) {
      most_words += groups_[source.group].words.size();
    }
    if (most_words == 0) {
      continue;
    }
    require_room(words_held + 3 * std::uint64_t{most_words});  // The table, the sums and a copy.
    builder.begin(most_words);
    for (const Source source : routes.to(target)) {
      Group& group = groups_[source.group];
      builder.take(group, choices[source.choice], /*may_close=*/live[target] == complete);
      --uses_left[source.group];
      if (uses_left[source.group] == 0) {
        words_held -= group.words.size();
        group = {};
      }
    }
    if (const std::span<const std::uint64_t> states = builder.states(); !states.empty()) {
      next.push_back({live[target], {states.begin(), states.end()}});
      words_held += states.size();
      largest_top = std::max(largest_top, largest_top_digit(states, pairing_words + digits_));
    }
  }
  groups_ = std::move(next);
  if (largest_top >= digit_base / most_terms) {  // The next step's sums might not fit.
    add_a_digit();
  }
}

void Layer::add_a_digit() {
  const std::size_t stride = pairing_words + digits_;
  std::uint64_t words_held = 0;
  for (const Group& group : groups_) {
    words_held += group.words.size();
  }
  require_room(words_held + words_held / stride);
  for (Group& group : groups_) {
    std::vector<std::uint64_t> wider(group.words.size() / stride * (stride + 1));
    for (std::size_t state = 0; state < group.words.size() / stride; ++state) {
      std::copy_n(&group.words[state * stride], stride, &wider[state * (stride + 1)]);
    }
    group.words = std::move(wider);
  }
  ++digits_;
}

Number Layer::cycles() const {
  if (groups_.empty()) {
    return {0};
  }
  const std::vector<std::uint64_t>& only_state = groups_.front().words;
  return {only_state.begin() + pairing_words, only_state.end()};
}

}  // namespace knight::detail::counting
