#include "check_tour/reader/leftovers.hpp"

#include <algorithm>
#include <cstddef>
#include <map>
#include <span>
#include <utility>

#include "check_tour/reader/evidence.hpp"
#include "check_tour/reader/find_lists.hpp"
#include "check_tour/reader/tables.hpp"

namespace knight::detail::reader {
namespace {

/// Whether the squares are mostly distinct, lie close together, and are in no sorted order.
bool is_plain_list(const Listing& listing) {
  const Tour path = squares_in(listing.spots);
  const auto by_rows = [](Square square) { return transposed(square); };
  return 4 * listing.repeats < path.size() && wide_area(Extent(path).board()) <= 3 * path.size() &&
         !std::ranges::is_sorted(path) && !std::ranges::is_sorted(path, {}, by_rows) &&
         !is_counter(listing);
}

std::size_t longest_path_in(const std::vector<Reading>& found) {
  std::size_t longest = 0;
  for (const Reading& reading : found) {
    longest = std::max(longest, reading.is_trace ? 0 : reading.path.size());
  }
  return longest;
}

bool begins_on(const Listing& listing, Square start) {
  const Square first = listing.spots[0].square;
  return first == start || (listing.form == Form::pairs && first == start + Move{1, 1});
}

/// Among words, a few squares may only repeat the question, or suggest other starts.
bool is_meant_as_path(TokenSpan text, const Listing& listing, bool has_words,
                      std::size_t numbers_in_text, const Expected& expected) {
  const Spots& spots = listing.spots;
  const bool is_names = listing.form == Form::names;
  const Tour path = squares_in(spots);
  const Board board = expected.size.value_or(Extent(path).board());
  const bool is_nearly_whole = 4 * path.size() >= 3 * wide_area(board);
  const bool mostly_walks = count_moves(path) > count_jumps(path);
  if (spots.size() >= sure_moves && is_plain_list(listing) &&
      (!has_words || is_nearly_whole || mostly_walks)) {
    return true;
  }
  if (has_words && expected.size != Board{1, 1}) {
    const bool begins_well = expected.start ? begins_on(listing, *expected.start) : is_names;
    return spots.size() >= fewest_to_stand_out && begins_well && mostly_walks &&
           !is_counter(listing);
  }
  // Any numbers can be paired off.
  const bool is_bracketed = text[spots[0].first_token].after_bracket && spots.size() < sure_moves;
  const bool is_alone = 2 * spots.size() == numbers_in_text;
  return is_names || (is_alone && (is_bracketed || is_legal(path)));
}

std::vector<int> numbers_from_1(TokenSpan tokens) {
  std::vector<int> numbers;
  for (const Token& token : tokens) {
    if (is_free_number(token) && token.value > 0) {
      numbers.push_back(token.value);
    }
  }
  return numbers;
}

/// Whether these rows may have come off a grid, or be the first of one that breaks off.
bool is_torn_off(std::span<const Row> rows, std::vector<int> numbers, bool ends_text,
                 const std::map<std::size_t, std::size_t>& area_by_width) {
  const std::size_t width = rows[0].cells.size();
  const auto grid = area_by_width.lower_bound(width);
  if (grid == area_by_width.end() || numbers.size() < fewest_to_stand_out) {
    return false;
  }
  std::ranges::sort(numbers);
  // Two numbers after a word are a square, as in "Start: (4,2)".
  const bool is_like_rows =
      rows[0].has_word ? ends_text && width > 2 : ends_text || grid->first == width;
  return is_like_rows && std::ranges::adjacent_find(numbers) == numbers.end() &&
         std::cmp_less_equal(numbers.back(), grid->second);
}

}  // namespace

std::optional<Reading> read_plainly(TokenSpan text, const Expected& expected) {
  const bool has_words = std::ranges::any_of(text, is_word);
  const auto numbers = static_cast<std::size_t>(std::ranges::count_if(text, is_number));
  Listing longest;
  for (const Form form : {Form::names, Form::pairs}) {
    each_listing(text, form, expected, [&](Listing listing) {
      if (listing.kind == Listing::path && listing.spots.size() > longest.spots.size() &&
          is_meant_as_path(text, listing, has_words, numbers, expected)) {
        longest = std::move(listing);
      }
    });
  }
  if (longest.spots.empty()) {
    return std::nullopt;
  }
  return read_list(text, std::move(longest), expected, false);
}

void refuse_broken_lists(TokenSpan text, const std::vector<Reading>& found,
                         const Expected& expected) {
  const std::size_t fewest = std::max(sure_moves, longest_path_in(found) * 3 / 4);
  for (const Form form : {Form::names, Form::pairs, Form::numbers}) {
    each_listing(text, form, expected, [fewest](const Listing& listing) {
      if (listing.kind == Listing::probes || is_counter(listing)) {
        return;
      }
      const bool is_like_found =
          listing.form != Form::numbers && listing.spots.size() >= fewest && is_plain_list(listing);
      if (is_like_found || longest_run_of_moves(squares_in(listing.spots)) >= sure_moves) {
        refuse(listing.spots[0].line, "these squares are near a path, but are not one");
      }
    });
  }
}

void refuse_broken_grids(TokenSpan text, const std::vector<Reading>& found) {
  std::map<std::size_t, std::size_t> area_by_width;
  for (const Reading& grid : found) {
    if (grid.form == Form::grid) {
      area_by_width[static_cast<std::size_t>(grid.puzzle.board.columns)] = area(grid.puzzle.board);
    }
  }
  constexpr std::size_t enough_of_any_grid = 25;
  const std::size_t fewest = std::clamp(longest_path_in(found) / 2, sure_moves, enough_of_any_grid);
  const std::vector<Row> rows = rows_of(text, RowEnd::line);
  const auto is_wide = [](const Row& row) {
    return row.cells.size() > 1 && std::ranges::any_of(row.cells, is_number);
  };
  auto first = std::ranges::find_if(rows, is_wide);
  while (first != rows.end()) {
    const auto end = std::find_if_not(first, rows.end(), is_wide);
    const std::vector<int> numbers =
        numbers_from_1({first->cells.data(), &end[-1].cells.back() + 1});
    const bool has_long_row =
        std::any_of(first, end, [](const Row& row) { return row.cells.size() > 2; });
    if ((has_long_row && numbers.size() >= fewest && is_numbering(numbers)) ||
        is_torn_off({first, end}, numbers, end == rows.end(), area_by_width)) {
      refuse(first->cells[0].line, "these numbers are near a grid or a path, but are not one");
    }
    first = std::find_if(end, rows.end(), is_wide);
  }
}

}  // namespace knight::detail::reader
