#include "check_tour/reader/cutting.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>

#include "check_tour/reader/evidence.hpp"

namespace knight::detail::reader {
namespace {

/// The last tokens after the spot before, up to the first of this one.
TokenSpan lead_of(TokenSpan text, const Spots& spots, std::size_t at) {
  const std::size_t first = std::min(spots[at - 1].last_token + 1, spots[at].first_token);
  const TokenSpan lead = text.subspan(first, spots[at].first_token + 1 - first);
  return lead.last(std::min(lead.size(), nearby_tokens));
}

/// Whether the lead of a spot near the one at `at` has such a token.
template <typename IsSuch>
bool is_usual(TokenSpan text, const Spots& spots, std::size_t at, IsSuch is_such) {
  // From-to moves have two spots a step. A place before the first wraps round, past the last.
  const auto has_such = [&](std::size_t other) {
    return other > 0 && other < spots.size() &&
           std::ranges::any_of(lead_of(text, spots, other), is_such);
  };
  return has_such(at - 1) || has_such(at + 1) || has_such(at - 2) || has_such(at + 2);
}

bool is_twin(const Spots& spots, std::size_t at) {
  return at > 0 && spots[at].square == spots[at - 1].square;
}

/// Where a list has a square twice: in `B3-A1 A1-C2`, or where each line begins as the last ended.
enum class Joints { none, at_every_move, at_every_line };

Joints joints_of(const Spots& spots) {
  std::size_t twins = 0;  // A longer run of one square counts once.
  std::size_t new_lines = 0;
  std::size_t twins_on_new_lines = 0;
  for (std::size_t at = 1; at < spots.size(); ++at) {
    const bool is_new_line = spots[at].line != spots[at - 1].line;
    new_lines += is_new_line ? 1U : 0U;
    if (is_twin(spots, at) && !is_twin(spots, at - 1)) {
      const bool may_be_title = has_own_line(spots, at - 1) || has_own_line(spots, at);
      ++twins;
      twins_on_new_lines += is_new_line && !may_be_title ? 1U : 0U;
    }
  }
  const bool is_two_moves = spots.size() == 4 && is_twin(spots, 2);
  if (is_two_moves || (twins > 1 && 3 * (twins + 1) > spots.size())) {
    return Joints::at_every_move;
  }
  const bool at_most_lines = twins_on_new_lines > 1 && 2 * twins_on_new_lines > new_lines;
  return at_most_lines ? Joints::at_every_line : Joints::none;
}

/// Lets the square at each joint stand once. Any other repeat is a fault, and stays.
void join_twins(Spots& spots, Joints joints) {
  const bool at_every_move = joints == Joints::at_every_move;
  Spots joined;
  Extent extent;  // This and the next are of the squares since the last break.
  std::size_t squares = 0;
  for (std::size_t at = 0; at < spots.size(); ++at) {
    Spot spot = spots[at];
    // The next tour may begin where this one ends.
    const bool follows_tour =
        spot.after != Break::none && squares > sure_moves && squares == wide_area(extent.board());
    const bool may_be_joint = at == 0 || at_every_move || spot.line != spots[at - 1].line;
    if (may_be_joint && is_twin(spots, at) && !follows_tour &&
        (joined.back().lacks_twin || !at_every_move)) {
      joined.back().lacks_twin = false;
      joined.back().last_token = spot.last_token;
      continue;
    }
    if (spot.after != Break::none) {
      extent = {};
      squares = 0;
    }
    extent.add(spot.square);
    ++squares;
    const bool is_title = !at_every_move && has_own_line(spots, at);
    spot.lacks_twin = may_be_joint && !is_title;
    joined.push_back(spot);
  }
  spots = std::move(joined);
}

/// A path that is printed from a longer array ends in a run of one square. Three show the fault,
/// even if the first is a title.
void shorten_runs(Spots& spots) {
  std::size_t kept = 0;
  for (const Spot& spot : spots) {
    if (kept > 2 && is_twin(spots, kept - 1) && is_twin(spots, kept - 2) &&
        spot.square == spots[kept - 1].square && spot.after == Break::none) {
      spots[kept - 1].last_token = spot.last_token;
    } else {
      spots[kept++] = spot;
    }
  }
  spots.resize(kept);
}

/// Cuts the spots into legal pieces, and joins the pieces again unless another list begins.
class Cutter {
 public:
  Cutter(const Spots& spots, std::size_t holes) : spots_(spots), holes_(holes) {
    std::unordered_map<std::uint64_t, std::uint32_t> last_visits;
    for (const Spot& spot : spots) {
      const std::uint64_t key = std::uint64_t{static_cast<std::uint32_t>(spot.square.row)} << 32 |
                                static_cast<std::uint32_t>(spot.square.column);
      const auto visit = static_cast<std::uint32_t>(earlier_visit_.size() + 1);
      earlier_visit_.push_back(std::exchange(last_visits[key], visit));
    }
    distinct_ = last_visits.size();
  }

  Cutting cut() {
    Cutting cutting;
    std::size_t stray_steps = 0;
    for (std::size_t begin = 0; begin < spots_.size();) {
      stray_steps += has_own_line(spots_, begin) && !follows_break(begin) ? 1U : 0U;
      const Stretch piece = piece_from(begin);
      if (cutting.lists.empty() || !goes_on(cutting.lists.back(), piece)) {
        cutting.lists.push_back({begin, begin});
        extent_ = {};
        jumps_ = 0;
      }
      extend(cutting.lists.back(), piece);
      begin = piece.end;
    }
    constexpr std::size_t short_piece = 5;
    cutting.is_choppy = 2 * spots_.size() > 3 * distinct_ && stray_steps > sure_moves &&
                        stray_steps * short_piece > spots_.size();
    return cutting;
  }

 private:
  [[nodiscard]] bool comes_again(std::size_t at, std::size_t since) const {
    return earlier_visit_[at] > since;
  }
  [[nodiscard]] bool is_move_to(std::size_t at) const {
    return is_move(spots_[at - 1].square, spots_[at].square);
  }
  [[nodiscard]] bool begins_line(std::size_t at) const {
    return spots_[at].line != spots_[at - 1].line;
  }
  [[nodiscard]] bool follows_break(std::size_t at) const { return spots_[at].after != Break::none; }
  [[nodiscard]] bool walks_on_to(std::size_t at) const {
    return at < spots_.size() && !follows_break(at) && is_move_to(at);
  }

  /// The longest legal path from `begin` with no break, and its return to the start if it has one.
  [[nodiscard]] Stretch piece_from(std::size_t begin) const {
    std::size_t end = begin + 1;
    while (walks_on_to(end) && !comes_again(end, begin)) {
      ++end;
    }
    const bool returns = walks_on_to(end) && spots_[end].square == spots_[begin].square;
    if (returns && (!walks_on_to(end + 1) || (begins_line(end + 1) && !begins_line(end)))) {
      ++end;
    }
    return {begin, end};
  }

  void extend(Stretch& list, Stretch piece) {
    for (std::size_t at = piece.begin; at < piece.end; ++at) {
      const bool is_counted = is_twin(spots_, at) && comes_again(at - 1, list.begin);
      list.repeats += comes_again(at, list.begin) && !is_counted ? 1U : 0U;
      extent_.add(spots_[at].square);
    }
    jumps_ += list.size() > 0 && !is_move_to(piece.begin) ? 1U : 0U;
    list.end = piece.end;
  }

  /// Whether the piece is another path on the same board. A search that has turned back also comes
  /// to squares again, but not to its start.
  [[nodiscard]] bool begins_anew(Stretch list, Stretch piece) const {
    std::size_t shared = 0;
    bool has_start = false;
    for (std::size_t at = piece.begin; at < piece.end; ++at) {
      shared += comes_again(at, list.begin) ? 1U : 0U;
      has_start = has_start || spots_[at].square == spots_[list.begin].square;
    }
    const bool shares_line = !has_own_line(spots_, piece.begin);
    if (list.size() == 1) {  // It may be an echo of the start.
      return has_start && piece.size() > 1 && (shares_line || comes_again(piece.begin, list.begin));
    }
    const bool leaves_start =
        spots_[piece.begin].square == spots_[list.begin].square && shares_line;
    return (leaves_start && piece.size() > 1) || (shared > 1 && (has_start || shares_line));
  }

  /// Whether what follows a tour with no break is a path too, and not squares too many.
  [[nodiscard]] bool begins_path(Stretch tour, Stretch piece) const {
    if (!begins_line(piece.begin)) {
      return piece.size() > sure_moves;
    }
    // It may have an early fault, so look as far ahead as the tour is long.
    const std::size_t end = std::min(spots_.size(), piece.begin + tour.size());
    std::size_t moves = 0;
    std::size_t jumps = 0;
    for (std::size_t at = piece.begin + 1; at < end && !follows_break(at); ++at) {
      ++(is_move_to(at) ? moves : jumps);
    }
    return moves + jumps >= sure_moves ? moves > jumps : moves >= 2 * jumps + 2;
  }

  [[nodiscard]] bool goes_on(Stretch list, Stretch piece) const {
    const std::size_t at = piece.begin;
    if (follows_break(at)) {
      // Two walks that do not meet are one path with a fault. The list walks if it has more
      // moves than jumps, and the piece if it has two moves, for one may be chance.
      const bool both_walk = list.size() > 2 * jumps_ + 1 && piece.size() >= fewest_to_stand_out;
      bool meets = false;
      for (std::size_t place = at; place < piece.end; ++place) {
        meets |= comes_again(place, list.begin);
      }
      return !meets && (is_move_to(at) || (both_walk && spots_[at].after != Break::other_path));
    }
    // The one repeat is the return to the start. Fewer squares fill a rectangle by chance.
    const bool is_tour = list.size() >= sure_moves && jumps_ == 0 && list.repeats <= 1 &&
                         list.size() - list.repeats + holes_ >= wide_area(extent_.board());
    if (is_tour && begins_path(list, piece)) {
      return false;
    }
    return !begins_line(at) || !begins_anew(list, piece);
  }

  const Spots& spots_;
  std::size_t holes_;
  std::vector<std::uint32_t> earlier_visit_;  // Of each spot's square: its place from 1, or 0.
  std::size_t distinct_ = 0;
  Extent extent_;  // This and the next are of the last list.
  std::size_t jumps_ = 0;
};

}  // namespace

Break break_before(TokenSpan text, const Spots& spots, std::size_t at) {
  const Spot& spot = spots[at];
  const TokenSpan lead = lead_of(text, spots, at);
  const auto is_unusual = [&](auto is_such) {
    return std::ranges::any_of(lead, is_such) && !is_usual(text, spots, at, is_such);
  };
  const bool counts_anew = spot.step && spot.step <= 1 && spot.step == spots[0].step &&
                           spots[at - 1].step > spot.step && spot.label == spots[0].label;
  if (counts_anew || is_unusual(&Token::is_claimed)) {
    return Break::other_path;
  }
  // A search may talk between its steps, which have a line each and one label.
  const bool is_next_step =
      spot.label != no_text && spot.label == spots[at - 1].label && has_own_line(spots, at - 1);
  const auto is_unusual_word = [&is_unusual](const Token& word) {
    return is_word(word) &&
           is_unusual([&word](const Token& other) { return other.text == word.text; });
  };
  const bool has_note = (!is_next_step && std::ranges::any_of(lead, is_unusual_word)) ||
                        (begins_sentence(text, spot) && !begins_sentence(text, spots[at - 1]));
  if (!has_note && !is_unusual(&Token::after_empty_line)) {
    return Break::none;
  }
  if (lead.size() == nearby_tokens) {
    return Break::other_path;
  }
  return has_note ? Break::note : Break::empty_line;
}

Cutting cut_into_lists(TokenSpan text, Spots& spots, std::size_t holes) {
  for (std::size_t at = 1; at < spots.size(); ++at) {
    spots[at].after = break_before(text, spots, at);
  }
  if (const Joints joints = joints_of(spots); joints != Joints::none) {
    join_twins(spots, joints);
  }
  shorten_runs(spots);
  return Cutter(spots, holes).cut();
}

}  // namespace knight::detail::reader
