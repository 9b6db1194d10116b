#include "count/gather.hpp"

#include <optional>
#include <span>

#include "count/ranks.hpp"

namespace knight::detail::counting {
namespace {

/// What some moves within the cut do to every pairing of a pattern. They form paths of their own,
/// and each of those moves an end, adds a pair of ends, or joins two.
class Extension {
 public:
  /// `paths` are those of the edges alone, and `numbers` those of the ends that are then left.
  Extension(Pattern before, const Pairing& paths, EndNumbers numbers, unsigned ends_after,
            std::size_t slots)
      : ends_after_(ends_after), ends_to_join_(ends_after) {
    std::array<unsigned, most_slots> renumbered{};  // For each end before.
    for (Slot slot = 0; slot < slots; ++slot) {
      const bool was_an_end = edges_at(before, slot) == 1;
      if (const Slot other = paths.other_end(slot); slot < other) {
        add_path(numbers[slot], was_an_end, numbers[other], edges_at(before, other) == 1);
      }
      renumbered[ends_before_] = numbers[slot];
      ends_before_ += static_cast<unsigned>(was_an_end);
    }
    for (unsigned later = 1; later < ends_before_; ++later) {
      for (unsigned first = 0; first < later; ++first) {
        by_path_[path_code(first, later)] = Partners::pair_of(renumbered[first], renumbered[later]);
      }
    }
  }

  /// Nothing if the edges close a cycle.
  [[nodiscard]] std::optional<std::size_t> rank_after(PathList paths) const {
    Partners partners = new_pairs_;
    for (; paths != 0; paths >>= 8) {
      partners.add(by_path_[paths % 256]);
    }
    for (unsigned ends = ends_to_join_; ends > ends_after_; ends -= 2) {
      if (partners.of(ends - 1) == ends - 2) {
        return std::nullopt;
      }
      partners.join_last_two(ends);
    }
    return rank_of(partners, ends_after_);
  }

 private:
  /// Renumbers the path's ends, for the pairings before.
  void add_path(unsigned& first, bool first_was_an_end, unsigned& second, bool second_was_an_end) {
    if (first_was_an_end && second_was_an_end) {
      first = ends_to_join_;
      second = ends_to_join_ + 1;
      ends_to_join_ += 2;
    } else if (first_was_an_end) {
      first = second;
    } else if (second_was_an_end) {
      second = first;
    } else {
      new_pairs_.add(Partners::pair_of(first, second));
    }
  }

  unsigned ends_before_ = 0;
  unsigned ends_after_;
  // With the ends that are joined, which come last, two by two. These are no more than the ends
  // before and the new pairs, which are all different vertices of the cut.
  unsigned ends_to_join_;
  Partners new_pairs_{};
  std::array<Partners, 256> by_path_;  // Only the codes of paths are set.
};

}  // namespace

Gatherer::Gatherer(const Sweep& sweep, const Half& half, const std::vector<Slot>& slots, Pace& pace)
    : sweep_(sweep), half_(half), slots_(slots), pace_(pace) {}

Tally& Gatherer::gather(Pattern pattern) {
  unsigned ends = 0;
  for (const Slot slot : slots_) {
    numbers_[slot] = ends;
    ends += edges_at(pattern, slot) % 2;
  }
  tally_.reset(ends);
  routes_.clear();
  list_routes({pattern, {}}, 0);
  pace_.spend(routes_.size() * sweep_.cut_moves.size());
  std::erase_if(routes_,
                [this](const Route& route) { return !half_.prefetch_group(route.before); });
  for (const Route& route : routes_) {
    add_states_of(route);
  }
  tally_.carry();
  return tally_;
}

void Gatherer::list_routes(const Route& route, std::size_t first_edge) {
  half_.prefetch_entry(route.before);
  routes_.push_back(route);
  for (std::size_t at = first_edge; at < sweep_.cut_moves.size(); ++at) {
    const SlotPair edge = sweep_.cut_moves[at];
    const Choice choice(edge);
    Pairing paths = route.paths;
    if (choice.can_lead_to(route.before) && paths.join(edge)) {
      list_routes({choice.source_of(route.before), paths}, at + 1);
    }
  }
}

void Gatherer::add_states_of(const Route& route) {
  const Group group = half_.group_of(route.before);
  pace_.spend(group.words.size());
  tally_.expect(group.words.size(), group.digits);
  const Extension extension(route.before, route.paths, numbers_, tally_.ends(), sweep_.slots);
  const std::span<DigitSum> first_row = tally_.row(0);
  for (std::size_t at = 0; at < group.words.size(); at += group.stride()) {
    const PathList paths = load_paths(&group.words[at]);
    if (const std::optional<std::size_t> rank = extension.rank_after(paths)) {
      DigitSum* const sums = &first_row[*rank];
      const Digit* const count = &group.words[at + Half::pairing_size];
      for (std::size_t digit = 0; digit < group.digits; ++digit) {
        sums[digit * first_row.size()] += count[digit];
      }
    }
  }
}

}  // namespace knight::detail::counting
