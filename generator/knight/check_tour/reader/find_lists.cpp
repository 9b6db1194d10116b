#include "check_tour/reader/find_lists.hpp"

#include <algorithm>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <utility>

#include "check_tour/reader/cutting.hpp"
#include "check_tour/reader/evidence.hpp"

namespace knight::detail::pasted {
namespace {

using Visit = std::function<void(Listing)>;

/// Whether it is as long as a tour of its extent, with at most one square twice.
bool is_whole(Path path, std::size_t repeats) {
  return path.size() > sure_moves && repeats <= 1 && path.size() >= wide_area(Extent(path).board());
}

/// Makes squares of numbers, if there are enough to show how.
void number_squares(Listing& listing, const Expected& expected) {
  std::set<int> numbers;
  for (std::size_t at = 0; at < listing.spots.size() && numbers.size() <= sure_moves; ++at) {
    numbers.insert(listing.spots[at].square.column);
  }
  if (numbers.size() <= sure_moves) {
    listing.spots.clear();
    return;
  }
  listing.numbering = best_numbering(listing.spots, expected);
  for (Spot& spot : listing.spots) {
    spot.square = listing.numbering.square_of(spot.square.column);
  }
}

/// A search prints a line for each step. One fault repeats at most one square, and a program that
/// checks nothing makes as many moves as a tour has.
bool is_trace(std::span<const Spot> spots, std::size_t repeats, std::optional<Board> size) {
  return repeats > 1 && has_own_line(spots, spots.size() / 2) &&
         spots.size() != wide_area(size.value_or(Extent(squares_in(spots)).board()));
}

/// Whether a list stands out among the steps of a search on `board`: as a line of its own, as a
/// tour, or by a title and the length of a tour.
bool is_result(std::span<const Spot> spots, std::size_t repeats, Board board, bool may_have_title) {
  if (!has_own_line(spots, spots.size() / 2)) {
    return true;
  }
  const bool has_title = may_have_title && spots[0].after != Break::none;
  return repeats <= 1 && spots.size() >= wide_area(board) &&
         (has_title || count_jumps(squares_in(spots)) == 0);
}

/// Cuts the spots of `all` into lists. Only spots with one label can be those of a search.
void visit_lists(TokenSpan text, Listing all, bool has_one_label, const Expected& expected,
                 const Visit& visit) {
  if (all.form == Form::numbers) {
    number_squares(all, expected);
  }
  if (all.spots.empty()) {
    return;
  }
  const Cutting cutting = cut_into_lists(text, all.spots, expected.holes.size());
  const Spots spots = std::exchange(all.spots, {});
  // Any numbers walk a little by chance, if the width of the board may be chosen.
  const std::size_t quarters = all.form == Form::numbers ? 3 : 2;
  all.its_like_walk = 4 * count_moves(squares_in(spots)) >= quarters * spots.size();
  const Board board = Extent(squares_in(spots)).board();
  Listing probes = all;
  probes.kind = Listing::probes;
  for (const Stretch stretch : cutting.lists) {
    const std::span<const Spot> part = std::span(spots).subspan(stretch.begin, stretch.size());
    if (cutting.is_choppy && !is_result(part, stretch.repeats, board, has_one_label)) {
      probes.spots.insert(probes.spots.end(), part.begin(), part.end());
      continue;
    }
    const bool is_search = is_trace(part, stretch.repeats, expected.size);
    if (has_one_label || !is_search) {
      Listing listing = all;
      listing.kind = is_search ? Listing::trace : Listing::path;
      listing.spots.assign(part.begin(), part.end());
      listing.repeats = stretch.repeats;
      visit(std::move(listing));
    }
  }
  if (has_one_label && !probes.spots.empty()) {
    visit(std::move(probes));
  }
}

/// Visits the lists of one spelling: as a whole, and label by label.
void visit_spelling(TokenSpan text, Listing all, const Expected& expected, const Visit& visit) {
  Spots spots = std::exchange(all.spots, {});
  const auto has_other_label = [&spots](const Spot& spot) { return spot.label != spots[0].label; };
  std::map<TextId, Spots> by_label;
  if (std::ranges::any_of(spots, has_other_label)) {
    for (const Spot& spot : spots) {
      by_label[spot.label].push_back(spot);
    }
  }
  const auto visit_spots = [&](Spots some, bool has_one_label) {
    Listing listing = all;
    listing.spots = std::move(some);
    visit_lists(text, std::move(listing), has_one_label, expected, visit);
  };
  visit_spots(std::move(spots), by_label.empty());
  for (auto& [label, some] : by_label) {
    visit_spots(std::move(some), true);
  }
}

/// Each knight's move counts for a list, and each jump twice against, unless it is long.
bool walks(const Listing& listing) {
  const Tour path = squares_in(listing.spots);
  const std::size_t moves = count_moves(path);
  const std::size_t jumps = count_jumps(path);
  if (is_counter(listing)) {
    return false;
  }
  const bool is_numbers = listing.form == Form::numbers;
  if (listing.kind != Listing::path) {
    return is_numbers ? moves >= std::max(sure_moves, jumps)
                      : moves >= fewest_to_stand_out && 3 * moves >= 2 * jumps;
  }
  if (moves >= 2 * jumps + (listing.its_like_walk ? fewest_to_stand_out - 1 : sure_moves)) {
    return true;
  }
  if (is_numbers) {
    constexpr std::size_t jumps_of_a_swap = 4;
    return path.size() + 1 >= wide_area(Extent(path).board()) && moves > jumps + 2 &&
           jumps <= jumps_of_a_swap && listing.repeats <= 1;
  }
  return path.size() > sure_moves && 4 * listing.repeats < path.size() && moves > jumps;
}

/// Whole paths come first. Then traces, so that no part of one is taken for a path.
struct Rank {
  bool is_whole;
  bool is_trace;
  std::int64_t gain;  // Moves to new squares, less all other steps.

  auto operator<=>(const Rank&) const = default;
};

Rank rank_of(const Listing& listing) {
  const Tour path = squares_in(listing.spots);
  const bool is_trace = listing.kind != Listing::path;
  const auto faults = static_cast<std::int64_t>(count_jumps(path) + listing.repeats);
  return {!is_trace && is_whole(path, listing.repeats), is_trace, std::ssize(path) - 2 * faults};
}

/// Gives false, and claims nothing, if another reading has one of its tokens.
bool claim(TokenSpan text, const Spots& spots) {
  const auto is_taken = [text](const Spot& spot) {
    return text[spot.first_token].is_claimed || text[spot.last_token].is_claimed;
  };
  if (std::ranges::any_of(spots, is_taken)) {
    return false;
  }
  for (const Spot& spot : spots) {
    for (Token& token : text.subspan(spot.first_token, spot.last_token + 1 - spot.first_token)) {
      token.is_claimed = true;
    }
  }
  return true;
}

/// Moves less jumps: of all the spots, or of those with one label if that is more.
std::int64_t evidence_for(const Spots& spots) {
  struct Walker {
    std::optional<Square> at;
    std::int64_t evidence = 0;

    void go_to(Square square) {
      if (at && *at != square) {  // From-to moves have each square twice.
        evidence += is_move(*at, square) ? 1 : -1;
      }
      at = square;
    }
  };
  Walker of_all;
  std::map<TextId, Walker> by_label;
  for (const Spot& spot : spots) {
    of_all.go_to(spot.square);
    by_label[spot.label].go_to(spot.square);
  }
  std::int64_t best = of_all.evidence;
  for (const auto& [label, walker] : by_label) {
    best = std::max(best, walker.evidence);
  }
  return best;
}

/// Claims the lists of one spelling that walk, the best first.
void claim_lists(TokenSpan text, Listing all, const Expected& expected,
                 std::vector<Reading>& found) {
  std::vector<std::pair<Rank, Listing>> proposals;
  visit_spelling(text, std::move(all), expected, [&proposals](Listing listing) {
    if (walks(listing)) {
      proposals.emplace_back(rank_of(listing), std::move(listing));
    }
  });
  std::ranges::stable_sort(proposals,
                           [](const auto& a, const auto& b) { return a.first > b.first; });
  bool others_count_from_0 = false;
  for (auto& [rank, listing] : proposals) {
    if (claim(text, listing.spots)) {
      found.push_back(read_list(text, listing, expected, others_count_from_0));
      others_count_from_0 = others_count_from_0 || found.back().counted_from == 0;
    }
    listing.spots = Spots();
  }
}

}  // namespace

void each_listing(TokenSpan text, Form form, const Expected& expected, const Visit& visit) {
  for (const auto& [spelling, places] : spellings_of(text, form)) {
    visit_spelling(text,
                   {.form = form, .spelling = spelling, .spots = spots_at(text, form, places)},
                   expected, visit);
  }
}

bool is_counter(const Listing& listing) {
  const Spots& spots = listing.spots;
  std::size_t firsts_up = 0;
  std::size_t seconds_up = 0;
  for (std::size_t at = 1; at < spots.size(); ++at) {
    const Move step = spots[at].square - spots[at - 1].square;
    if (listing.form == Form::numbers) {
      firsts_up += step.rows * listing.numbering.width + step.columns == 1 ? 1U : 0U;
    } else if (listing.form == Form::pairs) {
      firsts_up += step.rows == 1 ? 1U : 0U;
      seconds_up += step.columns == 1 ? 1U : 0U;
    }
  }
  const std::size_t ups = std::max(firsts_up, seconds_up);
  const std::size_t steps = spots.size() - 1;
  if (steps > sure_moves) {
    return 4 * ups > (listing.form == Form::numbers ? 2 : 3) * steps;
  }
  // A few moves may well all go one row down.
  return steps > 0 && ups == steps && listing.spelling != id_of(",") &&
         listing.spelling != id_of(" ");
}

void find_lists(TokenSpan text, Form form, const Expected& expected, std::vector<Reading>& found) {
  const Spellings spellings = spellings_of(text, form);
  const auto listing_of = [&](TextId spelling) {
    return Listing{
        .form = form, .spelling = spelling, .spots = spots_at(text, form, spellings.at(spelling))};
  };
  // Pairs that are off by one number walk half the time, so the best spelling claims first.
  struct Ranked {
    std::int64_t evidence;
    std::size_t moves;
    std::int64_t earliness;
    TextId spelling;

    auto operator<=>(const Ranked&) const = default;
  };
  std::vector<Ranked> ranking;
  for (const auto& [spelling, places] : spellings) {
    Listing all = listing_of(spelling);
    if (form == Form::numbers) {
      number_squares(all, expected);
    }
    if (const std::size_t moves = count_moves(squares_in(all.spots)); moves > 1) {
      ranking.push_back({evidence_for(all.spots), moves, -std::int64_t{places[0]}, spelling});
    }
  }
  std::ranges::sort(ranking, std::greater{});
  for (const Ranked& ranked : ranking) {
    claim_lists(text, listing_of(ranked.spelling), expected, found);
  }
}

}  // namespace knight::detail::pasted
