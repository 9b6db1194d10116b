#include "count/states.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <optional>
#include <utility>

#include "count/limits.hpp"

namespace knight::detail::counting {
namespace {

/// A group of the layer before, and the slots that a choice joins in it.
struct Source {
  Group group;
  std::optional<SlotPair> joined;
};

/// Sums the states of one pattern, in a hash table that is small enough to stay in the cache.
class GroupBuilder {
 public:
  /// Appends the states that come from `sources` to `block`. Returns the digits of their counts.
  std::size_t build(const std::vector<Source>& sources, std::size_t pairing_size,
                    std::vector<std::uint32_t>& block, Pace& pace) {
    std::uint64_t most_states = 0;
    digits_ = 1;
    for (const Source& source : sources) {
      most_states += source.group.size();
      digits_ = std::max(digits_, source.group.digits);
    }
    const std::uint64_t most_words = most_states * (pairing_size + digits_ + 1);
    if (block.size() + most_words > most_words_a_block) {
      refuse_to_count(too_wide);
    }
    pace.spend(1 + most_words);
    begin(static_cast<std::size_t>(most_states));
    for (const Source& source : sources) {
      take(source);
    }
    return write(pairing_size, block);
  }

 private:
  static constexpr std::uint32_t empty = UINT32_MAX;

  void begin(std::size_t most_states) {
    constexpr std::size_t buckets_a_state = 4;  // Few collisions are worth the clearing.
    const std::size_t buckets = std::bit_ceil(buckets_a_state * most_states + 2);
    hash_shift_ = 64 - std::countr_zero(buckets);
    table_.assign(buckets, empty);
    pairings_.clear();
    sums_.assign(most_states * digits_, 0);
  }

  void take(const Source& source) {
    const Group group = source.group;
    const std::optional<SlotPair> joined = source.joined;
    for (std::size_t at = 0; at < group.words.size(); at += group.stride()) {
      Pairing pairing = Pairing::load(&group.words[at], group.pairing_size);
      if (joined && !pairing.join(*joined)) {
        continue;  // The other side has vertices too, so no cycle is complete on this one.
      }
      // A state comes from a few hundred at most for each choice, so the sums cannot overflow.
      DigitSum* const sums = &sums_[place_of(pairing) * digits_];
      const Digit* const count = &group.words[at + group.pairing_size];
      for (std::size_t digit = 0; digit < group.digits; ++digit) {
        sums[digit] += count[digit];
      }
    }
  }

  /// Adds it if it is new.
  std::size_t place_of(const Pairing& pairing) {
    auto bucket = static_cast<std::size_t>(pairing.hash() >> hash_shift_);
    for (; table_[bucket] != empty; bucket = (bucket + 1) & (table_.size() - 1)) {
      if (pairings_[table_[bucket]] == pairing) {
        return table_[bucket];
      }
    }
    table_[bucket] = static_cast<std::uint32_t>(pairings_.size());
    pairings_.push_back(pairing);
    return table_[bucket];
  }

  /// Leaves a digit in each sum but the top one of a count. Returns whether those are digits too.
  bool carry() {
    DigitSum tops = 0;
    for (std::size_t state = 0; state < pairings_.size(); ++state) {
      DigitSum* const sums = &sums_[state * digits_];
      for (std::size_t digit = 1; digit < digits_; ++digit) {
        sums[digit] += high_digit(sums[digit - 1]);
      }
      tops |= sums[digits_ - 1];
    }
    return high_digit(tops) == 0;
  }

  std::size_t write(std::size_t pairing_size, std::vector<std::uint32_t>& block) {
    const std::size_t digits = carry() ? digits_ : digits_ + 1;
    std::size_t at = block.size();
    block.resize(at + pairings_.size() * (pairing_size + digits));
    for (std::size_t state = 0; state < pairings_.size(); ++state) {
      pairings_[state].store(&block[at], pairing_size);
      at += pairing_size;
      const DigitSum* const sums = &sums_[state * digits_];
      for (std::size_t digit = 0; digit < digits_; ++digit) {
        block[at + digit] = low_digit(sums[digit]);
      }
      if (digits > digits_) {
        block[at + digits_] = high_digit(sums[digits_ - 1]);
      }
      at += digits;
    }
    return digits;
  }

  std::size_t digits_ = 1;  // The most that a source has.
  int hash_shift_ = 0;
  std::vector<std::uint32_t> table_;  // Places in `pairings_`.
  std::vector<Pairing> pairings_;
  std::vector<DigitSum> sums_;  // So many digits for each pairing.
};

/// For each block, the largest pattern that the step can make of one of its own, and the block's
/// place. The smallest come last.
std::vector<std::pair<Pattern, std::size_t>> last_uses(const Patterns& patterns,
                                                       const std::vector<Choice>& choices,
                                                       Pace& pace) {
  std::vector<std::pair<Pattern, std::size_t>> uses;
  for (std::size_t place = 0; place < patterns.size(); ++place) {
    if (place % Layer::groups_a_block == 0) {
      uses.emplace_back(0, uses.size());
      pace.spend(Layer::groups_a_block * choices.size());
    }
    for (const Choice& choice : choices) {
      const Pattern target =
          choice.can_follow(patterns[place]) ? choice.target_of(patterns[place]) : 0;
      uses.back().first = std::max(uses.back().first, target);
    }
  }
  std::ranges::sort(uses, std::greater{});
  return uses;
}

}  // namespace

Layer::Layer(const Sweep& sweep, Budget& budget)
    : pairing_size_(Pairing::stored_size(sweep.slots)), patterns_{first_pattern(sweep)} {
  Pairing pairing;
  if (sweep.given_edge) {
    pairing.join(*sweep.given_edge);
  }
  Block block(pairing_size_);
  pairing.store(block.data(), pairing_size_);
  block.push_back(1);
  extents_.push_back({static_cast<std::uint32_t>(block.size()), 1});
  budget.hold(std::span(block).size_bytes());
  blocks_.push_back(std::move(block));
}

void Layer::advance(const Step& step, Patterns live, Budget& budget, Pace& pace) {
  const std::vector<Choice> choices = choices_of(step);
  std::vector<PatternFinder> finders(choices.size(), PatternFinder(patterns_));
  std::vector<std::pair<Pattern, std::size_t>> uses = last_uses(patterns_, choices, pace);
  std::vector<Extent> extents;
  extents.reserve(live.size());
  std::vector<Block> blocks;
  Block block;
  GroupBuilder builder;
  std::vector<Source> sources;
  for (const Pattern pattern : live) {
    // A block is freed after its last use, so that the two layers are never both held whole.
    for (; !uses.empty() && uses.back().first < pattern; uses.pop_back()) {
      free_block(uses.back().second, budget);
    }
    sources.clear();
    for (std::size_t at = 0; at < choices.size(); ++at) {
      if (!choices[at].can_lead_to(pattern)) {
        continue;
      }
      if (const auto place = finders[at].place_of(choices[at].source_of(pattern))) {
        sources.push_back({group(*place), choices[at].joined()});
      }
    }
    const std::size_t digits = builder.build(sources, pairing_size_, block, pace);
    extents.push_back(
        {static_cast<std::uint32_t>(block.size()), static_cast<std::uint32_t>(digits)});
    if (extents.size() % groups_a_block == 0 || extents.size() == live.size()) {
      budget.hold(std::span(block).size_bytes());
      blocks.push_back(block);
      block.clear();
    }
  }
  for (const auto& use : uses) {
    free_block(use.second, budget);
  }
  patterns_ = std::move(live);
  extents_ = std::move(extents);
  blocks_ = std::move(blocks);
}

void Layer::free_block(std::size_t block, Budget& budget) {
  budget.release(std::span(blocks_[block]).size_bytes());
  blocks_[block] = Block();
}

}  // namespace knight::detail::counting
