#include "check_tour/reader/find_lists.hpp"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <set>
#include <span>
#include <tuple>
#include <utility>

#include "check_tour/reader/cutting.hpp"
#include "check_tour/reader/evidence.hpp"

namespace knight::detail::reader {
namespace {

using Visit = std::function<void(Listing)>;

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

/// Cuts `spots` into lists like `all`. Only spots with one label can be those of a search.
void visit_lists(TokenSpan text, Listing all, Spots spots, bool has_one_label,
                 const Expected& expected, const Visit& visit) {
  if (all.form == Form::numbers) {
    if (spots.size() <= sure_moves) {
      return;  // Too few to show how they are numbered.
    }
    all.numbering = best_numbering(spots, expected);
    for (Spot& spot : spots) {
      spot.square = all.numbering.square_of(spot.square.column);
    }
  }
  const Cutting cutting = cut_into_lists(text, spots, expected.holes.size());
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

/// Each knight's move counts for a list, and each jump twice against, unless it is long: a wrong
/// square makes two jumps, and chance makes a few moves. Two moves to spare are enough where the
/// spelling mostly walks.
bool walks(const Listing& listing) {
  const Tour path = squares_in(listing.spots);
  const std::size_t moves = count_moves(path);
  const std::size_t jumps = count_jumps(path);
  if (listing.kind != Listing::path) {
    return moves > jumps && moves >= sure_moves;
  }
  if (moves >= 2 * jumps + (listing.its_like_walk ? fewest_to_stand_out - 1 : sure_moves)) {
    return true;
  }
  if (listing.form == Form::numbers) {  // These walk by chance, so only a whole tour will do.
    constexpr std::size_t jumps_of_a_swap = 4;
    return path.size() + 1 >= wide_area(Extent(path).board()) && moves > jumps + 2 &&
           jumps <= jumps_of_a_swap && listing.repeats <= 1;
  }
  // Counts and degrees keep repeating, and a faulty path does not.
  return path.size() > sure_moves && 4 * listing.repeats < path.size() && moves > jumps;
}

/// A list that walks, and its claim to its tokens.
struct Proposal {
  Listing listing;
  std::int64_t evidence;  // Its squares, less twice its faults.
  bool is_whole;          // As long as a tour of its extent, with at most one square twice.
};

Proposal proposal_of(Listing listing) {
  const Tour path = squares_in(listing.spots);
  const auto faults = static_cast<std::int64_t>(count_jumps(path) + listing.repeats);
  // A square of a title, as in "End: B3", does not make up for one that the list lacks.
  const Spots& spots = listing.spots;
  const std::size_t most_repeats = spots[0].label == spots[1].label ? 1 : 0;
  const bool is_whole = listing.kind == Listing::path && listing.repeats <= most_repeats &&
                        path.size() > sure_moves && path.size() >= wide_area(Extent(path).board());
  return {std::move(listing), std::ssize(path) - 2 * faults, is_whole};
}

/// Pairs that are off by one number walk half the time, so the spelling that walks best is first.
/// Within it, whole paths come first. Then traces, so that no part of one is taken for a path.
void put_best_first(std::vector<Proposal>& proposals) {
  std::map<TextId, std::pair<bool, std::int64_t>> best_of_spelling;
  for (const Proposal& proposal : proposals) {
    const Tour path = squares_in(proposal.listing.spots);
    const auto surplus_of_moves = static_cast<std::int64_t>(count_moves(path) - count_jumps(path));
    auto& best = best_of_spelling[proposal.listing.spelling];
    best = std::max(best, {proposal.is_whole, surplus_of_moves});
  }
  std::ranges::stable_sort(proposals, std::greater{}, [&](const Proposal& proposal) {
    const Listing& listing = proposal.listing;
    return std::tuple(best_of_spelling[listing.spelling], proposal.is_whole,
                      listing.kind != Listing::path, proposal.evidence);
  });
}

/// Gives false, and claims nothing, if another reading has one of its tokens. The lines between
/// the steps of a path are the talk of its program, and go with it.
bool claim(TokenSpan text, const Listing& listing) {
  const Spots& spots = listing.spots;
  const auto is_taken = [text](const Spot& spot) {
    return text[spot.first_token].is_claimed || text[spot.last_token].is_claimed;
  };
  if (std::ranges::any_of(spots, is_taken)) {
    return false;
  }
  constexpr std::size_t longest_talk = 1000;  // In tokens.
  const Spot* before = spots.data();
  for (const Spot& spot : spots) {
    const bool takes_talk = listing.kind == Listing::path && spot.after == Break::none &&
                            spot.first_token < before->last_token + longest_talk;
    for (std::size_t at = before->last_token; takes_talk && at < spot.first_token; ++at) {
      text[at].is_claimed |= text[at].line > before->line && text[at].line < spot.line;
    }
    for (std::size_t at = spot.first_token; at <= spot.last_token; ++at) {
      text[at].is_claimed = true;
    }
    before = &spot;
  }
  return true;
}

}  // namespace

void each_listing(TokenSpan text, Form form, const Expected& expected, const Visit& visit) {
  for (const auto& [spelling, places] : spellings_of(text, form)) {
    Spots spots = spots_at(text, form, places);
    const auto has_other_label = [&spots](const Spot& spot) {
      return spot.label != spots[0].label;
    };
    std::map<TextId, Spots> by_label;
    if (std::ranges::any_of(spots, has_other_label)) {
      for (const Spot& spot : spots) {
        by_label[spot.label].push_back(spot);
      }
    }
    const Listing all{.form = form, .spelling = spelling, .spots = {}};
    visit_lists(text, all, std::move(spots), by_label.empty(), expected, visit);
    for (auto& [label, some] : by_label) {
      visit_lists(text, all, std::move(some), true, expected, visit);
    }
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
  std::vector<Proposal> proposals;
  each_listing(text, form, expected, [&proposals](Listing listing) {
    // A few steps that are written as a path before them is are no counter.
    const bool is_like_path = listing.spots.size() <= sure_moves && !proposals.empty() &&
                              proposals.back().listing.spelling == listing.spelling;
    if (walks(listing) && (is_like_path || !is_counter(listing))) {
      proposals.push_back(proposal_of(std::move(listing)));
    }
  });
  put_best_first(proposals);
  std::set<TextId> spellings_from_0;
  for (Proposal& proposal : proposals) {
    const TextId spelling = proposal.listing.spelling;
    if (claim(text, proposal.listing)) {
      found.push_back(read_list(text, std::move(proposal.listing), expected,
                                spellings_from_0.contains(spelling)));
      if (found.back().counted_from == 0) {
        spellings_from_0.insert(spelling);
      }
    }
  }
}

}  // namespace knight::detail::reader
