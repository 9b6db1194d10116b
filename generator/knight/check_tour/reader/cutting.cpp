#include "check_tour/reader/cutting.hpp"

#include <algorithm>
#include <cstdint>
#include <span>
#include <unordered_map>
#include <utility>

#include "check_tour/reader/evidence.hpp"

namespace knight::detail::pasted {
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

/// A break is a word or an empty line that the spots nearby do not have before them. Steps that
/// have a line each and the same label belong together, whatever stands between them.
bool follows_break(TokenSpan text, const Spots& spots, std::size_t at) {
  const bool is_next_step = spots[at].label != no_text && spots[at].label == spots[at - 1].label &&
                            has_own_line(spots, at - 1);
  if (is_next_step) {
    return false;
  }
  return std::ranges::any_of(lead_of(text, spots, at), [&](const Token& token) {
    const auto is_same_word = [&token](const Token& other) { return other.text == token.text; };
    return (is_word(token) && !is_usual(text, spots, at, is_same_word)) ||
           (token.after_empty_line && !is_usual(text, spots, at, &Token::after_empty_line));
  });
}

/// In `B3-A1 A1-C2`, or where each line begins as the last ended, a square stands twice at every
/// joint. Any other repeat is a fault, and stays.
void join_twins(Spots& spots) {
  std::size_t twins = 0;
  std::size_t new_lines = 0;
  std::size_t twins_on_new_lines = 0;
  for (std::size_t at = 1; at < spots.size(); ++at) {
    const bool is_twin = spots[at].square == spots[at - 1].square;
    const bool is_new_line = spots[at].line != spots[at - 1].line;
    twins += is_twin ? 1U : 0U;
    new_lines += is_new_line ? 1U : 0U;
    twins_on_new_lines += is_twin && is_new_line ? 1U : 0U;
  }
  const bool is_two_moves = spots.size() == 4 && spots[1].square == spots[2].square;
  const bool at_every_move = is_two_moves || (twins > 1 && 3 * twins >= spots.size());
  const bool at_every_line = twins_on_new_lines > 1 && 2 * twins_on_new_lines > new_lines;
  if (!at_every_move && !at_every_line) {
    return;
  }
  Spots joined{spots[0]};
  joined[0].lacks_twin = true;
  for (std::size_t at = 1; at < spots.size(); ++at) {
    const bool may_be_joint = at_every_move || spots[at].line != spots[at - 1].line;
    const bool has_twin_already = at_every_move && !joined.back().lacks_twin;
    if (may_be_joint && !has_twin_already && spots[at].square == joined.back().square) {
      joined.back().lacks_twin = false;
      joined.back().last_token = spots[at].last_token;
    } else {
      joined.push_back(spots[at]);
      joined.back().lacks_twin = may_be_joint;
    }
  }
  spots = std::move(joined);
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
      stray_steps += has_own_line(spots_, begin) && !spots_[begin].after_break ? 1U : 0U;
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
  [[nodiscard]] bool walks_on_to(std::size_t at) const {
    return at < spots_.size() && !spots_[at].after_break && is_move_to(at);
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
      list.repeats += comes_again(at, list.begin) ? 1U : 0U;
      extent_.add(spots_[at].square);
    }
    jumps_ += list.size() > 0 && !is_move_to(piece.begin) ? 1U : 0U;
    list.end = piece.end;
  }

  /// Whether the piece is another path on the same board. A search that has turned back also comes
  /// to squares again, but not to its first ones.
  [[nodiscard]] bool begins_anew(Stretch list, Stretch piece) const {
    const auto first_spots = std::span(spots_).subspan(list.begin, std::min(list.size(), opening));
    std::size_t shared = 0;
    bool crosses_opening = false;
    for (std::size_t at = piece.begin; at < piece.end; ++at) {
      if (comes_again(at, list.begin)) {
        ++shared;
        crosses_opening |= std::ranges::count(first_spots, spots_[at].square, &Spot::square) > 0;
      }
    }
    const bool meets = shared > 1 || (shared == list.size() && piece.size() > 1);
    return meets && (crosses_opening || !has_own_line(spots_, piece.begin));
  }

  [[nodiscard]] bool goes_on(Stretch list, Stretch piece) const {
    const std::size_t at = piece.begin;
    if (spots_[at].after_break) {
      // Two walks that do not meet are one path with a fault.
      const bool both_walk = list.size() >= fewest_to_stand_out + 2 * jumps_ && piece.size() >= fewest_to_stand_out;
      bool meets = false;
      for (std::size_t place = at; place < piece.end; ++place) {
        meets |= comes_again(place, list.begin);
      }
      return !meets && (is_move_to(at) || both_walk);
    }
    const bool is_tour = list.size() >= sure_moves && jumps_ == 0 && list.repeats <= 1 &&
                         list.size() - list.repeats + holes_ >= wide_area(extent_.board());
    const bool has_room_for_another = at + 2 < spots_.size() && !spots_[at + 1].after_break;
    if (is_tour && has_room_for_another) {
      return false;
    }
    return !begins_line(at) || !begins_anew(list, piece);
  }

  static constexpr std::size_t opening = 4;  // So many of a list's first squares.

  const Spots& spots_;
  std::size_t holes_;
  std::vector<std::uint32_t> earlier_visit_;  // Of each spot's square: its place from 1, or 0.
  std::size_t distinct_ = 0;
  Extent extent_;  // This and the next are of the last list.
  std::size_t jumps_ = 0;
};

}  // namespace

Cutting cut_into_lists(TokenSpan text, Spots& spots, std::size_t holes) {
  for (std::size_t at = 1; at < spots.size(); ++at) {
    spots[at].after_break = follows_break(text, spots, at);
  }
  join_twins(spots);
  return Cutter(spots, holes).cut();
}

}  // namespace knight::detail::pasted
