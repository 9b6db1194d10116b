#include "count/gather.hpp"

#include <optional>
#include <span>

#include "count/pairing.hpp"

namespace knight::detail::counting {
namespace {

/// A vertex with no edges is a path by itself.
constexpr Partners each_by_itself = [] {
  Partners partners{};
  for (std::size_t end = 0; end < partners.size(); ++end) {
    partners[end] = static_cast<std::uint8_t>(end);
  }
  return partners;
}();

/// False if an edge closes a cycle. The entries of vertices that are ends no more are left stale.
bool join_paths(Partners& partners, std::span<const std::array<std::uint8_t, 2>> edges) {
  for (const auto [a, b] : edges) {
    const std::uint8_t far_a = partners[a];
    const std::uint8_t far_b = partners[b];
    if (far_a == b) {
      return false;
    }
    partners[far_a] = far_b;
    partners[far_b] = far_a;
  }
  return true;
}

}  // namespace

Gatherer::Gatherer(const Sweep& sweep, const Layer& last, const std::vector<Slot>& slots,
                   Pace& pace)
    : sweep_(sweep), last_(last), slots_(slots), pace_(pace), index_(last.patterns(), pace) {}

Tally& Gatherer::gather(Pattern pattern) {
  std::uint8_t ends = 0;
  auto others = static_cast<std::uint8_t>(ends_in(pattern));
  for (const Slot slot : slots_) {
    std::uint8_t& next = edges_at(pattern, slot) == 1 ? ends : others;
    number_of_[slot] = next;
    ++next;
  }
  tally_.reset(ends);
  take_back_edges(pattern, 0);
  tally_.carry();
  return tally_;
}

void Gatherer::take_back_edges(Pattern pattern, std::size_t first_edge) {
  pace_.spend(sweep_.cut_edges.size());
  if (const std::optional<std::size_t> place = index_.place_of(pattern)) {
    add(pattern, last_.group(*place));
  }
  for (std::size_t edge = first_edge; edge < sweep_.cut_edges.size(); ++edge) {
    const SlotPair slots = sweep_.cut_edges[edge];
    if (const Choice choice(slots); choice.can_lead_to(pattern)) {
      taken_.push_back({number_of_[slots[0]], number_of_[slots[1]]});
      take_back_edges(choice.source_of(pattern), edge + 1);
      taken_.pop_back();
    }
  }
}

void Gatherer::add(Pattern pattern, const Group group) {
  pace_.spend(group.words.size() * tally_.ends());
  tally_.expect(group.words.size(), group.digits);
  // Copies, which the compiler knows that a store of a byte cannot change.
  const std::array<std::uint8_t, most_slots> number_of = number_of_;
  const std::span taken(taken_);
  const std::size_t ends = tally_.ends();
  const std::span<DigitSum> first_row = tally_.row(0);

  std::array<Slot, most_cut_vertices> end_slots{};
  std::size_t ends_before = 0;
  for (const Slot slot : slots_) {
    end_slots[ends_before] = slot;
    ends_before += edges_at(pattern, slot) % 2;
  }

  for (std::size_t at = 0; at < group.words.size(); at += group.stride()) {
    const Pairing pairing = Pairing::load(&group.words[at], group.pairing_size);
    Partners partners = each_by_itself;
    for (const Slot slot : std::span(end_slots).first(ends_before)) {
      partners[number_of[slot]] = number_of[pairing.other_end(slot)];
    }
    if (!join_paths(partners, taken)) {
      continue;
    }
    DigitSum* const sums = &first_row[rank_of(partners, ends)];
    const Digit* const count = &group.words[at + group.pairing_size];
    for (std::size_t digit = 0; digit < group.digits; ++digit) {
      sums[digit * first_row.size()] += count[digit];
    }
  }
}

}  // namespace knight::detail::counting
