#include "check_tour/reader/list_ends.hpp"

#include <algorithm>
#include <utility>

#include "check_tour/reader/likeness.hpp"

namespace knight::detail::pasted {
namespace {

EntrySpan first_line_of(EntrySpan entries) {
  const auto is_below = [entries](const Entry& entry) { return entry.line != entries[0].line; };
  return {entries.begin(), std::ranges::find_if(entries, is_below)};
}

Tour sorted_squares(EntrySpan entries) {
  Tour squares;
  for (const Entry& entry : entries) {
    squares.push_back(entry.square);
  }
  std::ranges::sort(squares);
  return squares;
}

/// How many of the entries `later` are on a square of `earlier`.
std::size_t overlap(EntrySpan earlier, EntrySpan later) {
  const Tour squares = sorted_squares(earlier);
  return static_cast<std::size_t>(std::ranges::count_if(later, [&squares](const Entry& entry) {
    return std::ranges::binary_search(squares, entry.square);
  }));
}

/// The rectangle round the squares of a list, and how much of it they take.
class Cover {
 public:
  explicit Cover(std::size_t holes) : holes_(holes) {}

  void add(Square square) {
    if (squares_ == 0) {
      low_ = square;
      high_ = square;
    }
    low_ = {std::min(low_.column, square.column), std::min(low_.row, square.row)};
    high_ = {std::max(high_.column, square.column), std::max(high_.row, square.row)};
    ++squares_;
  }

  [[nodiscard]] bool is_full() const {
    return squares_ > fewest_to_stand_out && squares_ + holes_ >= wide_area(rectangle());
  }

  [[nodiscard]] bool has_no_room_for(Square next) const {
    return is_full() && contains(rectangle(), next + (Square{} - low_));
  }

 private:
  [[nodiscard]] Board rectangle() const {
    return {high_.row - low_.row + 1, high_.column - low_.column + 1};
  }

  std::size_t holes_;
  std::size_t squares_ = 0;
  Square low_{};
  Square high_{};
};

/// A list as far as it has come. Each question is about `rest`, the entries that follow it.
class OpenList {
 public:
  OpenList(const Listing& paragraph, std::size_t holes)
      : list_{paragraph.form, {}, paragraph.is_numbered, paragraph.first_number}, cover_(holes) {}

  [[nodiscard]] Listing& listing() { return list_; }
  [[nodiscard]] bool is_full() const { return cover_.is_full(); }

  void add(const Entry& entry) {
    const Square square = entry.square;
    if (list_.entries.empty()) {
      cover_.add(square);
    } else if (square != last()) {  // In "B3-A1 A1-C2", A1 counts once.
      cover_.add(square);
      has_jump_ = has_jump_ || !is_move(last(), square);
    }
    list_.entries.push_back(entry);
  }

  /// Within a paragraph, there is nothing to go by but the squares.
  [[nodiscard]] bool ends_before(EntrySpan rest) const {
    const bool at_line_end = rest[0].line != list_.entries.back().line;
    if (!at_line_end && !rest[0].begins_row) {
      return false;
    }
    if (cover_.has_no_room_for(rest[0].square)) {
      return !is_closed_by(rest);
    }
    return at_line_end && is_begun_again(first_line_of(rest));
  }

  /// After a title or a gap, the list goes on if the paragraph has new squares for it. `last_part`
  /// is what the list took from the paragraph before.
  [[nodiscard]] bool ends_before(const Listing& paragraph, EntrySpan last_part) const {
    const EntrySpan rest = paragraph.entries;
    if (paragraph.form != list_.form || rest[0].square == first() ||
        cover_.has_no_room_for(rest[0].square)) {
      return true;
    }
    if (is_completed_by(rest, last_part)) {
      return false;
    }
    const std::size_t shared = overlap(last_part, rest);
    if (stands_out(list_.entries) && stands_out(rest)) {
      return shared > 1;  // One may be a fault.
    }
    const bool picks_up_last_square = rest[0].square == last() && rest.size() > 1;
    if (picks_up_last_square) {
      return shared > 1;
    }
    return shared > 0 || is_echo_before(paragraph);
  }

 private:
  [[nodiscard]] Square first() const { return list_.entries[0].square; }
  [[nodiscard]] Square last() const { return list_.entries.back().square; }

  /// Whether the list is one square that the paragraph cannot begin with, such as the board's size.
  [[nodiscard]] bool is_echo_before(const Listing& paragraph) const {
    if (list_.entries.size() > 1) {
      return false;
    }
    const bool stands_apart = paragraph.is_numbered && !list_.is_numbered &&
                              !contains(extent_of(paragraph.entries), first());
    return stands_apart || !is_move(first(), paragraph.entries[0].square);
  }

  /// Whether `rest` goes on by knight's moves until the list is full. Other lists may follow in it.
  [[nodiscard]] bool is_completed_by(EntrySpan rest, EntrySpan last_part) const {
    const Tour visited = sorted_squares(last_part);
    Cover cover = cover_;
    Square from = last();
    for (const Entry& entry : rest) {
      if (entry.square == from) {
        continue;
      }
      if (!is_move(from, entry.square) || std::ranges::binary_search(visited, entry.square)) {
        return false;
      }
      cover.add(entry.square);
      if (cover.is_full()) {
        return true;
      }
      from = entry.square;
    }
    return false;
  }

  /// Whether `rest` only goes back to the start, before another list begins.
  [[nodiscard]] bool is_closed_by(EntrySpan rest) const {
    if (last() == first()) {
      return false;
    }
    const bool can_close = is_move(last(), first());
    if (!stands_out(rest)) {
      return can_close && rest.back().square == first();
    }
    const bool has_both_ends_of_move = rest[0].square == last() && stops_at_start(rest.subspan(1));
    return has_both_ends_of_move || (can_close && stops_at_start(rest));
  }

  /// Whether `rest` has the list's start next, and no knight's move on from there.
  [[nodiscard]] bool stops_at_start(EntrySpan rest) const {
    return rest[0].square == first() && !is_move(first(), rest[1].square);
  }

  [[nodiscard]] bool is_begun_again(EntrySpan line) const {
    return has_same_opening(line) || is_echo_above(line) || restarts_after_fault(line) ||
           is_second_try(line);
  }

  /// Whether `line` has the list's first two squares, as far as the list goes.
  [[nodiscard]] bool has_same_opening(EntrySpan line) const {
    const EntrySpan entries = list_.entries;
    return line.size() > 1 && line[0].square == first() &&
           (entries.size() == 1 || line[1].square == entries[1].square);
  }

  /// Whether the list is one square that does not lead into `line`: a size or a start, echoed.
  [[nodiscard]] bool is_echo_above(EntrySpan line) const {
    return list_.entries.size() == 1 && stands_out(line) && !is_move(last(), line[0].square);
  }

  /// Whether `line` jumps back to the start of a list that has a jump already. A cut there hides no
  /// fault.
  [[nodiscard]] bool restarts_after_fault(EntrySpan line) const {
    return has_jump_ && stands_out(list_.entries) && line[0].square == first() &&
           !is_move(last(), first());
  }

  /// Whether the list is one line, and `line` has mostly the same squares.
  [[nodiscard]] bool is_second_try(EntrySpan line) const {
    const EntrySpan entries = list_.entries;
    return entries[0].line == entries.back().line && stands_out(entries) && stands_out(line) &&
           2 * overlap(entries, line) > std::min(entries.size(), line.size());
  }

  Listing list_;
  Cover cover_;
  bool has_jump_ = false;
};

/// A square or two after a full list, with no title between them, are too many for that list unless
/// they have grown into another.
std::vector<Listing> close_lists(std::vector<OpenList>& open) {
  std::vector<Listing> lists;
  bool follows_full_list = false;
  for (OpenList& next : open) {
    Listing& list = next.listing();
    if (follows_full_list && lists.back().runs_into_next && !stands_out(list.entries)) {
      Listing& full = lists.back();
      full.entries.insert(full.entries.end(), list.entries.begin(), list.entries.end());
      full.after = list.after;
      full.runs_into_next = list.runs_into_next;
      full.note_line = std::max(full.note_line, list.note_line);
    } else {
      follows_full_list = next.is_full();
      lists.push_back(std::move(list));
    }
  }
  return lists;
}

}  // namespace

std::vector<Listing> cut_into_lists(const std::vector<Listing>& paragraphs, std::size_t holes) {
  std::vector<OpenList> open;
  EntrySpan last_part;  // What the last list has of the last paragraph.
  for (const Listing& paragraph : paragraphs) {
    const EntrySpan entries = paragraph.entries;
    if (open.empty() || open.back().ends_before(paragraph, last_part)) {
      open.emplace_back(paragraph, holes);
      open.back().listing().before = paragraph.before;
    } else if (open.back().listing().note_line == 0) {
      open.back().listing().note_line = line_of_title(paragraph.before, entries[0].line);
    }
    last_part = entries;
    for (std::size_t at = 0; at < entries.size(); ++at) {
      if (at > 0 && open.back().ends_before(entries.subspan(at))) {
        open.back().listing().runs_into_next = true;
        open.emplace_back(paragraph, holes);
        last_part = entries.subspan(at);
      }
      open.back().add(entries[at]);
      const int line_above = entries[at > 0 ? at - 1 : 0].line;
      const bool passes_note =
          line_above < paragraph.note_line && paragraph.note_line < entries[at].line;
      if (passes_note || entries[at].line == paragraph.note_line) {
        open.back().listing().note_line = paragraph.note_line;
      }
    }
    open.back().listing().after = paragraph.after;
  }
  return close_lists(open);
}

}  // namespace knight::detail::pasted
