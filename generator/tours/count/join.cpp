#include "count/join.hpp"

#include <algorithm>
#include <utility>

namespace knight::detail::counting {
namespace {

/// The same pairing, with the numbers of two ends exchanged.
Partners with_ends_exchanged(Partners partners, unsigned i, unsigned j) {
  const unsigned partner_of_i = partners.of(i);
  if (partner_of_i != j) {
    partners.pair(i, partners.of(j));
    partners.pair(j, partner_of_i);
  }
  return partners;
}

}  // namespace

void Joiner::join(Tally& left, Tally& right, unsigned times, Number& total) {
  // With 16 ends there are 2,027,025 ranks, so a sum over them is far from `most_terms`.
  for (std::size_t digit = 0; digit < right.digits(); ++digit) {
    sum_over_cycles(right.row(digit), right.ends());
  }
  right.carry();
  for (std::size_t left_digit = 0; left_digit < left.digits(); ++left_digit) {
    for (std::size_t right_digit = 0; right_digit < right.digits(); ++right_digit) {
      const std::span<const DigitSum> left_row = left.row(left_digit);
      const std::span<const DigitSum> right_row = right.row(right_digit);
      pace_.spend(left_row.size());
      DigitSum low = 0;
      DigitSum high = 0;
      for (std::size_t rank = 0; rank < left_row.size(); ++rank) {
        const DigitSum product = DigitSum{low_digit(left_row[rank])} * low_digit(right_row[rank]);
        low += low_digit(product);
        high += high_digit(product);
      }
      total.add(low * times, left_digit + right_digit);
      total.add(high * times, left_digit + right_digit + 1);
    }
  }
}

void Joiner::sum_over_cycles(std::span<DigitSum> row, unsigned ends) {
  spare_row_.resize(std::max(spare_row_.size(), row.size()));
  DigitSum* from = row.data();
  DigitSum* to = spare_row_.data();
  for (; ends > 2; ends -= 2) {
    pace_.spend(row.size() * ends);
    const std::vector<std::uint32_t>& terms = terms_for(ends);
    const auto pairings = static_cast<std::size_t>(pairings_of(ends));
    // Each choice of partners for the ends that are gone has left a problem of its own.
    for (std::size_t problem = 0; problem < row.size(); problem += pairings) {
      const DigitSum* const counts = from + problem;
      const std::uint32_t* term = terms.data();
      for (std::size_t rank = 0; rank < pairings; ++rank) {
        DigitSum sum = 0;
        for (std::size_t j = 0; j < ends - 2; j += 2) {
          sum += counts[term[j]] + counts[term[j + 1]];
        }
        term += ends - 2;
        to[problem + rank] = sum;
      }
    }
    std::swap(from, to);
  }
  if (from != row.data()) {
    std::copy_n(from, row.size(), row.data());
  }
}

const std::vector<std::uint32_t>& Joiner::terms_for(unsigned ends) {
  std::vector<std::uint32_t>& terms = terms_[ends];
  if (!terms.empty()) {
    return terms;
  }
  const unsigned fewer = ends - 2;
  const auto rests = static_cast<std::size_t>(pairings_of(fewer));
  terms.resize((ends - 1) * rests * fewer);
  for (std::size_t rest = 0; rest < rests; ++rest) {
    pace_.spend(std::uint64_t{ends} * ends * ends);
    const Partners partners = with_rank(rest, fewer);
    for (unsigned i = 0; i <= fewer; ++i) {
      for (unsigned j = 0; j < i; ++j) {
        // By the way that ranks renumber the ends, shrinking the path exchanges i and j, unless one
        // of them is the last end but one.
        const Partners shrunk = i == fewer ? partners : with_ends_exchanged(partners, i, j);
        const std::size_t other_rest = rank_of(shrunk, fewer);
        terms[(i * rests + rest) * fewer + j] = static_cast<std::uint32_t>(j * rests + other_rest);
        terms[(j * rests + rest) * fewer + i - 1] =
            static_cast<std::uint32_t>(i * rests + other_rest);
      }
    }
  }
  return terms;
}

}  // namespace knight::detail::counting
