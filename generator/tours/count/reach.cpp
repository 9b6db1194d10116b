#include "count/reach.hpp"

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <memory>
#include <span>
#include <utility>

#include "count/limits.hpp"
#include "count/ranks.hpp"

namespace knight::detail::counting {
namespace {

struct Reached {
  Pattern pattern;
  float states;  // As estimated.
};

/// A list that is filled again and again. Unlike a vector, it touches only the memory that it uses.
class ReachedList {
 public:
  /// The entries are then undefined.
  Reached* room_for(std::size_t most) {
    if (room_ < most) {
      room_ = 2 * most;
      entries_ = std::unique_ptr<Reached[]>(new Reached[room_]);
    }
    return entries_.get();
  }
  void end_at(const Reached* end) { size_ = static_cast<std::size_t>(end - entries_.get()); }
  void clear() { size_ = 0; }
  [[nodiscard]] std::span<Reached> all() const { return {entries_.get(), size_}; }

 private:
  std::unique_ptr<Reached[]> entries_;
  std::size_t room_ = 0;
  std::size_t size_ = 0;
};

// The two loops below have no branch on the patterns, since each would be a toss-up.

void follow(std::span<const Reached> before, const Choice choice, ReachedList& targets) {
  Reached* next = targets.room_for(before.size() + 1);
  for (const Reached source : before) {
    *next = {choice.target_of(source.pattern), source.states};
    next += static_cast<int>(choice.can_follow(source.pattern));
  }
  targets.end_at(next);
}

/// Where two groups of states come together, about this share of the smaller is new, until the
/// pattern has all its pairings. It was fitted to boards seven and eight squares wide.
constexpr float share_of_new_states = 0.46F;

void unite(std::span<const Reached> some, std::span<const Reached> others, ReachedList& all) {
  Reached* next = all.room_for(some.size() + others.size());
  std::size_t one = 0;
  std::size_t other = 0;
  for (; one < some.size() && other < others.size(); ++next) {
    const Reached a = some[one];
    const Reached b = others[other];
    const bool takes_a = a.pattern <= b.pattern;
    const bool takes_b = b.pattern <= a.pattern;
    const float of_a = a.states * static_cast<float>(takes_a);
    const float of_b = b.states * static_cast<float>(takes_b);
    *next = {std::min(a.pattern, b.pattern),
             of_a + of_b - (1 - share_of_new_states) * std::min(of_a, of_b)};
    one += static_cast<std::size_t>(takes_a);
    other += static_cast<std::size_t>(takes_b);
  }
  next = std::ranges::copy(some.subspan(one), next).out;
  all.end_at(std::ranges::copy(others.subspan(other), next).out);
}

double states_in(std::span<const Reached> list) {
  double states = 0;
  for (const Reached& reached : list) {
    states += static_cast<double>(reached.states);
  }
  return states;
}

class Explorer {
 public:
  explicit Explorer(Pattern first) {
    Reached* const only_one = layer_.room_for(1);
    *only_one = {first, 1};
    layer_.end_at(only_one + 1);
  }

  LayerForecast advance(const Step& step, Pace& pace) {
    double states_carried = 0;
    next_.clear();
    for (const Choice& choice : choices_of(step)) {
      pace.spend(layer_.all().size());
      follow(layer_.all(), choice, targets_);
      states_carried += states_in(targets_.all());
      unite(next_.all(), targets_.all(), spare_);
      std::swap(next_, spare_);
    }
    std::swap(layer_, next_);
    for (Reached& reached : layer_.all()) {
      reached.states =
          std::min(reached.states, static_cast<float>(pairings_of(ends_in(reached.pattern))));
    }
    const double states = states_in(layer_.all());
    bits_a_count_ += std::log2(states_carried / states);  // As states merge, their counts add up.
    return {static_cast<double>(size()), states, bits_a_count_};
  }

  [[nodiscard]] std::size_t size() const { return layer_.all().size(); }

  [[nodiscard]] Patterns patterns() const {
    Patterns patterns(size());
    std::ranges::transform(layer_.all(), patterns.begin(), &Reached::pattern);
    return patterns;
  }

 private:
  ReachedList layer_;
  ReachedList next_;
  ReachedList targets_;
  ReachedList spare_;
  double bits_a_count_ = 0;
};

}  // namespace

Reach reach_of(const std::vector<Sweep>& sweeps, std::uint64_t most_bytes, Pace& pace) {
  Reach reach{std::vector<Trail>(sweeps.size()), std::vector<SweepForecast>(sweeps.size())};
  std::uint64_t in_all = 0;
  std::uint64_t largest_layer = 0;
  for (std::size_t side = 0; side < sweeps.size(); ++side) {
    Explorer explorer(first_pattern(sweeps[side]));
    std::uint64_t in_this_sweep = 0;
    const auto note_layer = [&](LayerForecast layer) {
      reach.forecasts[side].push_back(layer);
      in_this_sweep += explorer.size();
      if (in_this_sweep > most_patterns_a_sweep) {
        refuse_to_count(too_long);
      }
      in_all += explorer.size();
      largest_layer = std::max<std::uint64_t>(largest_layer, explorer.size());
      if (in_all * sizeof(Pattern) + largest_layer * bytes_a_pattern_sought <= most_bytes) {
        reach.trails[side].push_back(explorer.patterns());
      } else {
        reach.trails.clear();  // It goes on, to tell how much the count needs.
      }
    };
    note_layer({});
    for (const Step& step : sweeps[side].steps) {
      note_layer(explorer.advance(step, pace));
    }
  }
  return reach;
}

}  // namespace knight::detail::counting
