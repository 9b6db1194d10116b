// The counter's numbers, pairings and join, each against a plain version.
#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <knight/tours.hpp>
#include <numeric>
#include <random>
#include <string>

#include "count/join.hpp"
#include "count/memory.hpp"
#include "count/number.hpp"
#include "count/pairing.hpp"
#include "count/ranks.hpp"
#include "count/tally.hpp"

namespace knight::detail::counting {
namespace {

bool make_one_cycle(Partners left, Partners right, unsigned ends) {
  unsigned visited = 0;
  unsigned end = 0;
  do {
    end = right.of(left.of(end));
    visited += 2;
  } while (end != 0);
  return visited == ends;
}

/// Every count has so many digits, each the largest.
Tally full_tally(unsigned ends, std::size_t digits) {
  Tally tally;
  tally.reset(ends);
  tally.expect(1, digits);
  for (std::size_t digit = 0; digit < digits; ++digit) {
    std::ranges::fill(tally.row(digit), UINT32_MAX);
  }
  return tally;
}

std::string joined(Tally left, Tally right, unsigned times) {
  const Control control;
  Pace pace(control, 0);
  Number total;
  Joiner(pace).join(left, right, times, total);
  return total.decimal();
}

/// Joins random slots below `slots`, and checks the ends against an array.
Pairing checked_pairing(Slot slots, std::mt19937& random) {
  Pairing pairing;
  std::array<Slot, most_slots> other_end{};
  std::iota(other_end.begin(), other_end.end(), Slot{0});
  std::array<int, most_slots> edges{};
  for (Slot tries = 0; tries < slots; ++tries) {
    const auto a = static_cast<Slot>(random() % slots);
    const auto b = static_cast<Slot>(random() % slots);
    if (a == b || edges[a] == 2 || edges[b] == 2) {
      continue;
    }
    const Slot far_a = other_end[a];
    const Slot far_b = other_end[b];
    REQUIRE(pairing.join({a, b}) == (far_a != b));
    if (far_a != b) {
      other_end[a] = a;
      other_end[b] = b;
      other_end[far_a] = far_b;
      other_end[far_b] = far_a;
      ++edges[a];
      ++edges[b];
    }
  }
  for (Slot slot = 0; slot < most_slots; ++slot) {
    REQUIRE(pairing.other_end(slot) == other_end[slot]);
  }
  return pairing;
}

}  // namespace

TEST_CASE("numbers carry from digit to digit, and print with their inner zeros") {
  Number number;
  CHECK(number.decimal() == "0");
  number.add(UINT64_MAX, 0);
  CHECK(number.decimal() == "18446744073709551615");
  number.add(1, 0);
  CHECK(number.decimal() == "18446744073709551616");
  number.add(UINT64_MAX, 2);
  number.multiply(UINT32_MAX);
  CHECK(number.decimal() == "1461501636990620551282746369252908412224164331520");

  Number round;
  round.add(1'000'000'000'000'000'001, 0);
  round.multiply(1000);
  CHECK(round.decimal() == "1000000000000000001000");
}

TEST_CASE("a pairing follows the ends of its paths in every slot, and is stored whole") {
  std::mt19937 random(3);
  for (int round = 0; round < 1000; ++round) {
    const auto slots = static_cast<Slot>(2 + random() % (most_slots - 1));
    const Pairing pairing = checked_pairing(slots, random);
    std::array<std::uint32_t, 4> stored{};
    pairing.store(stored.data(), Pairing::stored_size(slots));
    REQUIRE(Pairing::load(stored.data(), Pairing::stored_size(slots)).words == pairing.words);
  }
}

TEST_CASE("each rank has its own pairing") {
  std::mt19937 random(4);
  for (unsigned ends = 2; ends <= most_ends; ends += 2) {
    for (int round = 0; round < 300; ++round) {
      const auto rank = static_cast<std::size_t>(random() % pairings_of(ends));
      const Partners partners = with_rank(rank, ends);
      REQUIRE(rank_of(partners, ends) == rank);
      for (unsigned end = 0; end < ends; ++end) {
        REQUIRE(partners.of(end) != end);
        REQUIRE(partners.of(partners.of(end)) == end);
      }
    }
  }
}

TEST_CASE("the join is the sum over the pairs that make one cycle") {
  std::mt19937 random(5);
  for (unsigned ends = 2; ends <= 10; ends += 2) {
    Tally left = full_tally(ends, 1);
    Tally right = full_tally(ends, 1);
    std::ranges::generate(left.row(0), [&] { return random() % 1000; });
    std::ranges::generate(right.row(0), [&] { return random() % 1000; });
    std::uint64_t sum = 0;
    for (std::size_t a = 0; a < left.row(0).size(); ++a) {
      const Partners on_the_left = with_rank(a, ends);
      for (std::size_t b = 0; b < right.row(0).size(); ++b) {
        if (make_one_cycle(on_the_left, with_rank(b, ends), ends)) {
          sum += left.row(0)[a] * right.row(0)[b];
        }
      }
    }
    CHECK(joined(left, right, 1) == std::to_string(sum));
  }
}

TEST_CASE("the join is exact with the largest digits") {
  // Of the pairs with n ends, (n - 1)! make one cycle.
  CHECK(joined(full_tally(2, 1), full_tally(2, 1), 1) == "18446744065119617025");
  CHECK(joined(full_tally(2, 1), full_tally(2, 1), 2) == "36893488130239234050");
  CHECK(joined(full_tally(4, 2), full_tally(4, 3), 1) ==
        "8769009823985417508746740021101431627932074246150");
  CHECK(joined(full_tally(14, 2), full_tally(14, 2), 4) ==
        "8475781506759663069106948802363692045514104320000");
}

TEST_CASE("a tally carries before its sums can overflow") {
  Tally tally;
  tally.reset(2);
  for (int round = 0; round < 3; ++round) {
    tally.expect(most_terms / 2, 1);
    tally.row(0)[0] += most_terms / 2 * UINT32_MAX;
  }
  tally.carry();
  CHECK(joined(tally, full_tally(2, 1), 1) == "118842243716056274175629721600");
}

TEST_CASE("a budget holds no more than its limit") {
  constexpr std::uint64_t limit = std::uint64_t{5} << 30;
  Budget budget(limit);
  budget.hold(limit);
  budget.release(10);
  budget.hold(10);
  CHECK_THROWS_AS(budget.hold(1), NeedsMoreMemory);
}

}  // namespace knight::detail::counting
