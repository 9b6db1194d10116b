// Knight's tours: first tours under constraints, hints, tours of any size, and proofs.
// The calls share no state and do no I/O. Given a puzzle that makes no sense, or is past the call's
// limit, they throw std::invalid_argument.
#ifndef KNIGHT_TOURS_HPP
#define KNIGHT_TOURS_HPP

#include <compare>
#include <cstddef>
#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace knight {
inline namespace v1 {

/// Counted from 0, so {1, 2} is B3. Squares order by column, then by row.
struct Square {
  int column = 0;
  int row = 0;

  constexpr auto operator<=>(const Square&) const = default;
};

struct Board {
  int rows = 0;
  int columns = 0;

  constexpr auto operator<=>(const Board&) const = default;
};

using Tour = std::vector<Square>;

/// What is asked of a tour.
struct Puzzle {
  Board board{};
  std::vector<Square> holes{};  // Not part of the board; in any order.
  Tour prefix{};                // The tour begins with this path. One square fixes the start.
  std::optional<Square> end{};
  bool closed = false;  // The last square is a move from the first. That takes three squares.
};

struct Control {
  /// Asked at least once a square, and regularly inside a long search, with the number of squares
  /// that are settled. That starts again where a call makes several passes. False stops the call.
  std::function<bool(std::size_t settled)> keep_going{};
};

/// Why there is no tour, or what is wrong with a path. Each comment gives the `squares` of the
/// Reason, and then its `counts`. Places in a path count from 0. Later releases may add causes.
enum class Cause {
  none,

  no_squares,        // All are holes.
  too_narrow,        // A side is 1 or 2.
  centre_of_3x3,     // The centre, which no move reaches.
  cut_off,           // A square, and one that it cannot be reached from.
  falls_apart,       // Squares; the pieces that are left without them.
  colours,           // None; the squares of A1's colour, and of the other.
  start_colour,      // The start, whose colour has a square fewer.
  end_colour,        // The same for the end.
  ends_alike,        // The end, which has the start's colour; the number of squares.
  middle_start,      // The start, in the middle of a side of 4.
  closed_side_of_4,  // No board with a side of 4 has a closed tour.
  closed_odd,        // Nor has an odd number of squares. None; the two colours, as above.
  too_few_to_close,  // There are fewer than three squares.
  searched,          // No simple reason is known, but the exact search finds no tour.

  off_board,      // The square; its place.
  hole,           // The square; its place.
  repeat,         // The square; its place, and where it came before.
  jump,           // The square and the one before; its place.
  leaves_prefix,  // The square and the one that the prefix has there; its place.
  end_too_soon,   // The end; its place.
  not_closed,     // The last square, and the first.
  unfinished,     // The first square not visited; the squares visited, and all.
};

struct Reason {
  Cause cause = Cause::none;
  Board board{};
  std::vector<Square> squares{};
  std::vector<std::size_t> counts{};
};

/// An English sentence, with no capital or full stop. It counts places from 1.
[[nodiscard]] std::string describe(const Reason& reason);

enum class Outcome { found, impossible, stopped };

struct Solution {
  Outcome outcome = Outcome::stopped;
  Tour tour{};
  Reason reason{};  // If it is impossible.
};

/// The first tour in square order. The board has up to 250,000 squares.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const Control& control = {});

struct Hint {
  /// Whether the prefix can be finished.
  Outcome outcome = Outcome::stopped;
  /// If not: the place of the square that lost the tour. Nothing if no prefix would have one.
  std::optional<std::size_t> lost_at{};
  /// The smallest square that works after the prefix, or else in place of the one at `lost_at`.
  std::optional<Square> next{};
  Reason reason{};  // Why there is no tour after that square, or none at all.
};

/// How the puzzle's prefix goes on. The board has up to 250,000 squares.
[[nodiscard]] Hint hint(const Puzzle& puzzle, const Control& control = {});

/// Gives `visit` the squares of some tour, always the same one, and leaves the result's `tour`
/// empty. Sides go up to 1,000,000. The puzzle may be closed and have a start, but nothing else.
[[nodiscard]] Solution any_tour(const Puzzle& puzzle, const std::function<void(Square)>& visit,
                                const Control& control = {});

struct PathCheck {
  enum class Verdict { open_tour, closed_tour, unfinished, faulty };

  Verdict verdict = Verdict::faulty;
  std::size_t place = 0;  // Of the first fault; if there is none, the length of the path.
  Reason reason{};        // Unless it is a tour.
};

/// Whether `path` solves the puzzle. The board has up to 25,000,000 squares.
[[nodiscard]] PathCheck check_path(const Puzzle& puzzle, const Tour& path);

struct Proof {
  Outcome outcome = Outcome::stopped;
  std::string text{};
};

/// Proves what `solve` answers. The board has up to 10,000 squares. Throws std::length_error rather
/// than give a proof that is past a limit of `check_proof`.
[[nodiscard]] Proof prove(const Puzzle& puzzle, const Control& control = {});

struct ProofCheck {
  enum class Verdict { proved, rejected, unreadable };

  Verdict verdict = Verdict::unreadable;
  Puzzle puzzle{};  // If proved: `tour` is its first, or is empty and it has none.
  Tour tour{};
  std::size_t line = 0;  // If not: the line at fault, from 1.
  std::string text{};    // In words: what is proved, or the line and the reason.
};

/// Takes any text.
[[nodiscard]] ProofCheck check_proof(std::string_view text);

}  // namespace v1
}  // namespace knight

#endif
