#include "check_tour/reader/blocks.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

#include "check_tour/reader/grid.hpp"
#include "check_tour/reader/likeness.hpp"
#include "check_tour/reader/list.hpp"
#include "check_tour/reader/list_ends.hpp"
#include "check_tour/reader/noise.hpp"

namespace knight::detail::pasted {
namespace {

constexpr std::size_t most_readings = 1'000'000;

/// Takes the tables of a text in order, and finds the lists in what lies between them.
class BlockReader {
 public:
  BlockReader(TokenSpan text, const Expected& expected)
      : text_(text), expected_(expected), values_(count_of(text, is_value)), done_(text.first(0)) {}

  void add_table(const Table& table) {
    const TableKind kind = kind_of(table, values_, expected_);
    if (kind == TableKind::text) {
      return;
    }
    ++tables_;
    if (kind == TableKind::picture) {  // A list may go on below it.
      ++blocks_.noise;
      note_frame(table);
      return;
    }
    if (kind == TableKind::unclear) {
      refuse(table.first_line(), "too many numbers repeat for one grid; is a part missing?");
    }
    const bool is_grid = kind == TableKind::grid;
    const int row_gap =
        std::max(1, (table.last_line() - table.first_line()) / std::max(1, table.board.rows - 1));
    margins_.first_near_below = is_grid ? table.first_line() - row_gap : 0;
    if (is_grid) {
      margins_.grid_width = static_cast<std::size_t>(table.board.columns);
    }
    read_between(between(done_, table.text));
    if (is_grid) {
      add(read_grid(table, expected_));
      margins_.follows_grid = true;
      if (blocks_.readings.back().path.size() <= 1) {
        note_frame(table);
      }
    } else {
      ++blocks_.noise;
    }
    done_ = table.text;
    margins_.last_near_above = is_grid ? table.last_line() + row_gap : 0;
    margins_.first_near_below = 0;
  }

  Blocks finish() {
    const TokenSpan rest = between(done_, text_.last(0));
    refuse_next_number(rest);
    read_between(rest);
    place_lists_in_frame();
    return std::move(blocks_);
  }

 private:
  void add(Reading reading) {
    if (blocks_.readings.size() == most_readings) {
      refuse(reading.first_line, fmt::format("past the limit of {} paths", most_readings));
    }
    blocks_.readings.push_back(std::move(reading));
  }

  /// The paragraphs of some text, without those that are noise.
  struct Sifted {
    std::vector<Listing> listings;
    TokenSpan rest;        // All that follows them.
    TokenSpan last_noise;  // The last paragraph, if it is noise.
  };

  Sifted sift_paragraphs(TokenSpan text) {
    Sifted sifted;
    TokenSpan kept = text.first(0);     // The last paragraph that is no noise.
    TokenSpan checked = text.first(0);  // The last one that is surely a list.
    for (const Paragraph& paragraph : join_torn(find_paragraphs(text))) {
      Listing listing = read_entries(paragraph);
      const TokenSpan whole = whole_of(paragraph.lines);
      const bool begins_as_path = stands_out(listing.entries) && is_path_like(listing);
      if (!listing.fault.empty() && (begins_as_path || resembles_list(values_in(whole)))) {
        throw Unclear(listing.fault);
      }
      if (!is_list(listing)) {
        refuse_broken_list(whole);
        sifted.last_noise = whole;
        blocks_.noise += stands_out(listing.entries) ? 1U : 0U;
        continue;
      }
      if (stands_out(listing.entries) || (listing.is_numbered && listing.entries.size() > 1)) {
        check_skipped(between(checked, whole));
        checked = whole;
      }
      // Noise may end with the first square, as a title may.
      listing.before = between(kept, whole);
      sifted.last_noise = {};
      kept = whole;
      sifted.listings.push_back(std::move(listing));
    }
    check_skipped(between(checked, text.last(0)));
    sifted.rest = between(kept, text.last(0));
    return sifted;
  }

  /// Reads the lists in text that has no grid.
  void read_between(TokenSpan text) {
    const Sifted sifted = sift_paragraphs(text);
    std::optional<Board> extent;  // Of the last list.
    for (const Listing& list : cut_into_lists(sifted.listings, expected_.holes.size())) {
      if (is_long_enough(list)) {
        add(read_list(list, expected_));
        extent = extent_of(list.entries);
      }
    }
    if (extent) {
      refuse_begun_list(sifted.last_noise, *extent);
      for (const TokenSpan line : lines_of(sifted.rest)) {
        refuse_begun_list(line, *extent);
      }
    }
  }

  void check_skipped(TokenSpan text) const {
    refuse_broken_grids(text, margins_);
    for (const TokenSpan line : lines_of(text)) {
      refuse_broken_list(line);
    }
  }

  /// After the only grid, its next number on a line of its own may be a row with blank cells.
  void refuse_next_number(TokenSpan rest) const {
    if (tables_ != 1 || rest.empty() || rest[0].line > margins_.last_near_above) {
      return;
    }
    const Reading& grid = blocks_.readings.back();
    if (!rest[0].in_prose && grid.path.size() > 1 &&
        std::cmp_equal(rest[0].value, grid.first_number + grid.path.size())) {
      refuse(rest[0].line, "this may be a title, or a row with blank cells");
    }
  }

  void note_frame(const Table& table) {
    if (std::ranges::count(table.cells, Token::hole, &Token::kind) == 0) {
      frame_ = table.board;
    }
  }

  /// If the only table is an empty board, it shows how large the board of the lists is.
  void place_lists_in_frame() {
    if (tables_ != 1 || !frame_ || expected_.size) {
      return;
    }
    for (Reading& reading : blocks_.readings) {
      Board& board = reading.puzzle.board;
      if (reading.form != Form::grid && board.rows <= frame_->rows &&
          board.columns <= frame_->columns) {
        board = *frame_;
        reading.caveat = {};
      }
    }
  }

  TokenSpan text_;
  const Expected& expected_;
  std::size_t values_;
  TokenSpan done_;  // The last table that was taken out of the text.
  Margins margins_;
  std::size_t tables_ = 0;
  std::optional<Board> frame_;
  Blocks blocks_;
};

}  // namespace

Blocks read_blocks(TokenSpan text, const Expected& expected) {
  BlockReader reader(text, expected);
  each_table(text, expected.size, [&reader](const Table& table) { reader.add_table(table); });
  return reader.finish();
}

}  // namespace knight::detail::pasted
