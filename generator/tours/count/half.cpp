#include "count/half.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <span>

#include "count/pairing.hpp"

namespace knight::detail::counting {
namespace {

constexpr std::size_t header_size = 2;

/// The ends of a pattern, numbered in the order of their slots.
class Ends {
 public:
  explicit Ends(Pattern pattern) {
    for (Slot slot = 0; slot < most_slots; ++slot) {
      slots_[count_] = slot;
      numbers_[slot] = count_;
      count_ += edges_at(pattern, slot) % 2;
    }
  }

  [[nodiscard]] PathList paths_of(const Pairing& pairing) const {
    PathList paths = 0;
    for (unsigned end = 0; end < count_; ++end) {
      const unsigned other = numbers_[pairing.other_end(slots_[end])];
      // Each path is listed once, with no branch, which would be a toss-up.
      const auto is_first = static_cast<unsigned>(end < other);
      paths = paths << (8 * is_first) | PathList{path_code(end, other)} * is_first;
    }
    return paths;
  }

 private:
  std::array<Slot, most_slots> slots_{};
  std::array<unsigned, most_slots> numbers_{};
  unsigned count_ = 0;
};

std::size_t words_in_half(const Group& group) {
  return group.size() * (Half::pairing_size + group.digits);
}

void append(Pattern pattern, const Group& group, std::vector<std::uint32_t>& block) {
  block.push_back(static_cast<std::uint32_t>(words_in_half(group)));
  block.push_back(static_cast<std::uint32_t>(group.digits));
  const Ends ends(pattern);
  for (std::size_t at = 0; at < group.words.size(); at += group.stride()) {
    const PathList paths = ends.paths_of(Pairing::load(&group.words[at], group.pairing_size));
    block.push_back(low_digit(paths));
    block.push_back(high_digit(paths));
    for (const Digit digit : group.words.subspan(at + group.pairing_size, group.digits)) {
      block.push_back(digit);
    }
  }
}

}  // namespace

Half::Half(Layer last, Budget& budget, Pace& pace)
    : table_(std::bit_ceil(last.patterns().size() * 3 / 2 + 2)),
      hash_shift_(64 - std::countr_zero(table_.size())) {
  const Patterns& patterns = last.patterns();
  for (std::size_t first = 0; first < patterns.size(); first += Layer::groups_a_block) {
    const std::size_t end = std::min(patterns.size(), first + Layer::groups_a_block);
    std::size_t words = 0;
    for (std::size_t place = first; place < end; ++place) {
      words += header_size + words_in_half(last.group(place));
    }
    pace.spend(words);
    budget.hold(std::uint64_t{words} * sizeof(std::uint32_t));
    std::vector<std::uint32_t>& block = blocks_.emplace_back();
    block.reserve(words);  // So it never moves.
    for (std::size_t place = first; place < end; ++place) {
      table_[bucket_of(patterns[place])] = {patterns[place], block.data() + block.size()};
      append(patterns[place], last.group(place), block);
    }
    last.free_block(first / Layer::groups_a_block, budget);
  }
}

Group Half::group_of(Pattern pattern) const {
  const std::uint32_t* const header = table_[bucket_of(pattern)].header;
  return {{header + header_size, header[0]}, pairing_size, header[1]};
}

bool Half::prefetch_group(Pattern pattern) const {
  const std::uint32_t* const header = table_[bucket_of(pattern)].header;
  __builtin_prefetch(header);
  return header != nullptr;
}

std::size_t Half::bucket_of(Pattern pattern) const {
  std::size_t bucket = home_of(pattern);
  while (table_[bucket].header != nullptr && table_[bucket].pattern != pattern) {
    bucket = (bucket + 1) & (table_.size() - 1);
  }
  return bucket;
}

}  // namespace knight::detail::counting
