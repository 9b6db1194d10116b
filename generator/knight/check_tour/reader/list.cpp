#include "check_tour/reader/list.hpp"

#include <algorithm>
#include <climits>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "check_tour/reader/cutting.hpp"
#include "check_tour/reader/evidence.hpp"

namespace knight::detail::reader {
namespace {

/// The squares of the listing's form from token `begin` up to `end`, however they are spelt. Only
/// those on `line` may belong to another list, as the ends of from-to moves do.
Spots squares_among(TokenSpan text, std::size_t begin, std::size_t end, const Listing& listing,
                    int line) {
  std::vector<std::uint32_t> places;
  for (auto at = static_cast<std::uint32_t>(begin); at < std::min(end, text.size()); ++at) {
    const Token& token = text[at];
    if (token.kind == (listing.form == Form::names ? Token::name : Token::number) &&
        (!token.is_claimed || token.line == line)) {
      places.push_back(at);
    }
  }
  if (listing.form == Form::pairs && !places.empty()) {
    places.pop_back();
  }
  Spots spots = spots_at(text, listing.form, places);
  if (listing.form == Form::numbers) {
    for (Spot& spot : spots) {
      spot.square = listing.numbering.square_of(spot.square.column);
    }
  }
  return spots;
}

/// The first or the last square may be written otherwise, as in "Start: row 1, column 1". The list
/// takes it if it is the only one that it lacks, or the start that was asked for.
void add_ends(TokenSpan text, const Listing& listing, const Expected& expected, Spots& spots) {
  const Tour path = squares_in(spots);
  const Extent extent(path);
  const std::uint64_t squares = path.size() + expected.holes.size();
  const bool lacks_one = squares + 1 == wide_area(extent.board());
  const auto is_inside = [&extent](Square square) {
    Extent wider = extent;
    wider.add(square);
    return wider.board() == extent.board();
  };
  const auto fits = [&](Square square, Square neighbour) {
    return is_move(square, neighbour) && is_inside(square) && std::ranges::count(path, square) == 0;
  };
  // Any number looks like a square, so only the start or the very next token will do.
  const bool is_numbers = listing.form == Form::numbers;
  const std::size_t begin = spots[0].first_token;
  for (const Spot& spot :
       squares_among(text, begin - std::min(begin, nearby_tokens), begin, listing, spots[0].line)) {
    const bool is_start = listing.form != Form::pairs && spot.square == expected.start;
    if ((is_start || (lacks_one && !is_numbers)) && fits(spot.square, path[0])) {
      spots.insert(spots.begin(), spot);
      return;
    }
  }
  const std::size_t end = spots.back().last_token + 1;
  const std::size_t reach = is_numbers ? 1 : nearby_tokens;
  // A number alone on the last line of several is in no spelling, but may be a square too many.
  const bool may_have_surplus =
      is_numbers && squares == wide_area(extent.board()) && !has_own_line(spots, spots.size() - 1);
  for (const Spot& spot : squares_among(text, end, end + reach, listing, spots.back().line)) {
    const bool is_surplus = may_have_surplus && is_inside(spot.square) &&
                            !text[end].after_empty_line && is_only_number(text, end);
    if (is_surplus || (lacks_one && fits(spot.square, path.back()))) {
      spots.push_back(spot);
      spots.back().after = break_before(text, spots, spots.size() - 1);
      return;
    }
  }
}

/// Whether the spot has words that are more than talk between two like steps.
bool has_heading(TokenSpan text, const Spots& spots, std::size_t at) {
  const Spot& spot = spots[at];
  if (spot.after < Break::note) {
    return false;
  }
  const Spot& before = spots[at - 1];
  return !has_own_line(spots, at - 1) || spot.label != before.label ||
         begins_sentence(text, spot) != begins_sentence(text, before) ||
         text[spot.first_token].after_label != text[before.first_token].after_label;
}

/// As in "Not visited: D3". The words are not understood, so they may as well say "Last square".
void refuse_if_filled_under_heading(TokenSpan text, const Spots& spots, const Reading& list) {
  if (!is_full(list) || list.is_trace) {
    return;
  }
  std::size_t tail = list.path.size() - 1;
  while (tail > 0 && !has_heading(text, spots, tail)) {
    --tail;
  }
  if (tail > sure_moves && longest_run_of_moves(Path(list.path).subspan(tail)) < sure_moves) {
    refuse(spots[tail].line, "these squares may end the path, or be those that it did not visit");
  }
}

/// As in "5 5" above the pairs of a tour.
bool begins_with_size(Path path) {
  const Board board = Extent(path.subspan(1)).board();
  return path[0] == Square{board.columns, board.rows} &&
         (fills_rectangle(path.subspan(1)) ||
          (path.size() > sure_moves && !is_move(path[0], path[1])));
}

std::size_t count_off_board(Path path, Board board, int from) {
  return static_cast<std::size_t>(std::ranges::count_if(path, [=](Square square) {
    return !contains(board, square + Move{-from, -from});
  }));
}

/// Swaps rows and columns if only that fits the size.
void turn_to_fit(std::optional<Board> size, Reading& list) {
  const auto fits = [&list](Board board) {
    return count_off_board(list.path, board, 0) == 0 ||
           (list.form == Form::pairs && count_off_board(list.path, board, 1) == 0);
  };
  list.column_first = size && !fits(*size) && fits(transposed(*size));
  if (list.column_first) {
    std::ranges::transform(list.path, list.path.begin(), [](Square at) { return transposed(at); });
  }
}

/// Decides what the pairs count from, and makes squares of them.
void shift_pairs(const Expected& expected, bool others_count_from_0, Reading& list) {
  const Board size = expected.size.value_or(Board{INT_MAX, INT_MAX});
  const std::size_t off_from_0 = count_off_board(list.path, size, 0);
  const std::size_t off_from_1 = count_off_board(list.path, size, 1);
  const Square first = list.path[0];
  if (off_from_0 != off_from_1) {
    list.counted_from = off_from_0 < off_from_1 ? 0 : 1;
  } else if (first == expected.start || (others_count_from_0 && !fills_rectangle(list.path))) {
    list.counted_from = 0;
  } else {
    list.counted_from = 1;
    if (expected.size && first + Move{-1, -1} != expected.start) {
      list.allows_hint = false;
      list.caveat = "The list does not show whether it counts from 0 or from 1.";
    }
  }
  for (Square& square : list.path) {
    square = square + Move{-list.counted_from, -list.counted_from};
  }
}

void put_on_board(const Expected& expected, Reading& list) {
  const Square corner = Extent(list.path).last_corner();
  Puzzle& puzzle = list.puzzle;
  puzzle.board =
      expected.size.value_or(Board{std::max(corner.row, 0) + 1, std::max(corner.column, 0) + 1});
  for (const Square hole : expected.holes) {
    if (contains(puzzle.board, hole)) {
      puzzle.holes.push_back(hole);
    }
  }
  // A closed tour is often written with its start again at the end.
  const Tour& path = list.path;
  if (path.size() + puzzle.holes.size() == wide_area(puzzle.board) + 1 && path.size() > 3 &&
      path.back() == path[0] && is_move(path[path.size() - 2], path[0])) {
    list.path.pop_back();
    list.lines.pop_back();
  }
}

/// Ends the path at the first from-to move that begins elsewhere, unless a jump has shown it.
void end_at_tear(const Spots& spots, Reading& list) {
  for (std::size_t at = 1; at + 1 < spots.size(); ++at) {
    if (spots[at].lacks_twin) {
      const std::size_t next = spots[at + 1].lacks_twin ? at + 1 : at;
      list.fault = at_line(spots[next].line, "this move does not begin where the one before ended");
      list.path.resize(next);
      return;
    }
  }
}

/// Why a fault in this list may be one of the reading, or nothing.
std::string doubt_about(const Reading& list, bool has_size) {
  const Path path = list.path;
  const Board board = list.puzzle.board;
  if (path.size() > sure_moves && !(is_full(list) && path.size() <= wide_area(board))) {
    const auto is_tour = [](Path part) { return fills_rectangle(part) && is_legal(part); };
    constexpr std::string_view cause = "this may be a title or a note, or a part of the tour";
    if (list.lines[0] != list.lines[1] && is_tour(path.subspan(1))) {
      return at_line(list.lines[0], cause);
    }
    const std::size_t last = path.size() - 1;
    if (list.lines[last] != list.lines[last - 1] && is_tour(path.first(last))) {
      return at_line(list.lines[last], cause);
    }
  }
  const Extent extent(path);
  constexpr int chess_columns = 8;
  const bool may_be_words =  // Such as NA1 or r1c1.
      extent.first_corner().column >= lettered_max_side ||
      (board.columns > chess_columns && count_jumps(path) > count_moves(path));
  if (!has_size && list.form == Form::names && may_be_words) {
    return at_line(list.first_line, "these may be no squares; if they are, give --size");
  }
  if (!has_size && extent.board() != board && fills_rectangle(path)) {
    return at_line(list.first_line,
                   "the squares fill a board that does not begin at A1; give --size");
  }
  return "";
}

/// Whether it is longer than any tour, and is not just a tour with a few squares too many.
bool may_be_trace(Path path, std::uint64_t squares) {
  return path.size() > squares + 1 && (path.size() > squares + sure_moves ||
                                       !is_legal(path.first(static_cast<std::size_t>(squares))));
}

}  // namespace

Reading read_list(TokenSpan text, Listing listing, const Expected& expected,
                  bool others_count_from_0) {
  Reading list;
  list.form = listing.form;
  list.spelling = listing.spelling;
  list.is_trace = listing.kind != Listing::path;
  list.is_probes = listing.kind == Listing::probes;
  list.counted_from = listing.numbering.first;
  list.numbers_in_a_line = listing.numbering.width;
  Spots spots = std::move(listing.spots);
  if (list.form == Form::pairs && spots.size() > 1 && begins_with_size(squares_in(spots))) {
    spots.erase(spots.begin());
  }
  list.first_number = spots[0].step == 0 ? 0 : 1;
  add_ends(text, listing, expected, spots);
  list.path = squares_in(spots);
  for (const Spot& spot : spots) {
    list.lines.push_back(spot.line);
  }
  list.first_line = list.lines.front();
  list.last_line = list.lines.back();
  if (!expected.size) {
    list.caveat = "The board is the smallest that holds the list; --size PxQ gives another.";
  }
  // As 23 for row 2 and column 3.
  constexpr int ten = 10;
  if (list.numbers_in_a_line == ten &&
      expected.size.value_or(Extent(list.path).board()).columns < ten) {
    list.form = Form::pairs;
    for (Square& square : list.path) {
      square.column += listing.numbering.first;
    }
  }
  if (list.form != Form::names) {
    turn_to_fit(expected.size, list);
  }
  if (list.form == Form::pairs) {
    shift_pairs(expected, others_count_from_0, list);
  }
  put_on_board(expected, list);
  if (list.form == Form::numbers && !expected.size) {
    list.puzzle.board.columns = listing.numbering.width;
  }
  list.doubt = doubt_about(list, expected.size.has_value());
  if (listing.repeats > 1 && may_be_trace(list.path, wide_area(list.puzzle.board))) {
    list.doubt = at_line(list.first_line, "squares keep coming again, as in the trace of a search");
  }
  refuse_if_filled_under_heading(text, spots, list);
  end_at_tear(spots, list);
  return list;
}

}  // namespace knight::detail::reader
