// Knight's tours: first tours under constraints, hints, tours of any size, and proofs.
// The calls share no state and do no I/O. Given a puzzle that makes no sense, or is past the call's
// limit, they throw std::invalid_argument. Any call may throw std::bad_alloc, or what a callback
// of yours throws. A call that throws anything else says so.
#ifndef KNIGHT_TOURS_HPP
#define KNIGHT_TOURS_HPP

#include <compare>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

// The types below hold vectors and strings, whose layout depends on the standard library and its
// mode. So that is part of every name here: a program that is compiled otherwise than the library
// fails to link, where it would give wrong answers.
#if defined(_LIBCPP_VERSION)
#define KNIGHT_COMPILED_WITH libcxx
#elif !defined(__GLIBCXX__)
#define KNIGHT_COMPILED_WITH other_standard_library
#elif defined(_GLIBCXX_DEBUG) && !_GLIBCXX_USE_CXX11_ABI
#define KNIGHT_COMPILED_WITH libstdcxx_with_GLIBCXX_DEBUG_and_old_string_abi
#elif defined(_GLIBCXX_DEBUG)
#define KNIGHT_COMPILED_WITH libstdcxx_with_GLIBCXX_DEBUG
#elif !_GLIBCXX_USE_CXX11_ABI
#define KNIGHT_COMPILED_WITH libstdcxx_with_old_string_abi
#else
#define KNIGHT_COMPILED_WITH libstdcxx
#endif
#define KNIGHT_PUBLIC_NAMESPACE knight::inline v1::inline KNIGHT_COMPILED_WITH

// The rest of the library is compiled with hidden visibility.
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

namespace KNIGHT_PUBLIC_NAMESPACE {

/// Squares include holes. Later releases may raise these.
namespace limits {
inline constexpr int longest_side = 1'000'000;
inline constexpr std::size_t squares_to_solve = 1'000'000;
inline constexpr std::size_t squares_to_prove = 10'000;
inline constexpr std::size_t squares_to_check = 25'000'000;
inline constexpr std::size_t proof_bytes = std::size_t{64} << 20;
inline constexpr std::uint64_t bytes_to_count = std::uint64_t{2560} << 20;  // Unless you say.
}  // namespace limits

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

/// {1, 2} is "B3". After Z the columns are AA, AB and so on.
[[nodiscard]] std::string square_name(Square square);

/// Names in either case, joined or not, as in "A1B3", "a1, b3" or "A1 -> B3"; or row and column
/// from 1, as in "(1,1) (3,2)". Throws std::invalid_argument, with the place and the cause, for
/// other text. Here and in `parse_map`, text is UTF-8.
[[nodiscard]] Tour parse_squares(std::string_view names);

/// A line a row, with . a square, # a hole and at most one S, which becomes the prefix. Throws
/// std::invalid_argument, with the line and the cause, for other text or past `squares_to_solve`.
[[nodiscard]] Puzzle parse_map(std::string_view map);

/// The squares, in square order, by which the prefix can go on without a fault: with no prefix, the
/// starts. They need not lead to a tour. The board is within `squares_to_check`.
[[nodiscard]] std::vector<Square> legal_moves(const Puzzle& puzzle);

struct Control {
  /// Asked regularly, with the number of squares that are settled. That starts again where a call
  /// makes several passes. False stops the call. `solve`, `any_tour` and `prove` ask at least once
  /// for each square of the tour that they find.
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
  closed_odd,        // Nor has an odd number of squares. None; the two colours, if a size_t can.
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

  // After the prefix, a *dead end* is a square with only one way left in. It can only be last.
  two_dead_ends,       // Both.
  dead_end_too_soon,   // It, and the end of the prefix, which is its way in; the squares left.
  dead_end_colour,     // It, which does not have the colour of a last square.
  dead_end_not_end,    // It, and the puzzle's end.
  dead_end_not_closed  // It, and the start, which is no move away.
};

struct Reason {
  Cause cause = Cause::none;
  Board board{};
  std::vector<Square> squares{};
  std::vector<std::size_t> counts{};
};

/// An English sentence, with no capital or full stop. It counts places from 1.
[[nodiscard]] std::string describe(const Reason& reason);

/// How a sentence numbers and names the squares of a path.
struct Wording {
  std::size_t first_number = 1;
  std::function<std::string(Square)> square = square_name;
};

/// The same, for a path that is written in another notation.
[[nodiscard]] std::string describe(const Reason& reason, const Wording& wording);

enum class Outcome { found, impossible, stopped };

struct Solution {
  Outcome outcome = Outcome::stopped;
  Tour tour{};
  Reason reason{};  // If it is impossible.
};

/// The first tour in square order. The board is within `squares_to_solve`.
[[nodiscard]] Solution solve(const Puzzle& puzzle, const Control& control = {});

/// Whether there is a tour, which is far quicker to tell than the first one. The board is within
/// `squares_to_solve`, unless `any_tour` would take the puzzle.
[[nodiscard]] bool has_tour(const Puzzle& puzzle);

/// The same, as `found` or `impossible`, unless it is stopped.
[[nodiscard]] Outcome has_tour(const Puzzle& puzzle, const Control& control);

/// Gives `visit` every tour in square order, until it returns false; the outcome is then `found`
/// too. A tour is valid only during that call. The board is within `squares_to_solve`.
Outcome each_tour(const Puzzle& puzzle, const std::function<bool(const Tour&)>& visit,
                  const Control& control = {});

struct Count {
  Outcome outcome = Outcome::stopped;
  std::string decimal{};  // "0" if it is impossible, and empty if it is stopped.
};

/// A count would take more memory than it is allowed.
class NeedsMoreMemory : public std::length_error {
 public:
  explicit NeedsMoreMemory(std::uint64_t bytes)
      : std::length_error("too large to count in the memory that is allowed"), bytes_(bytes) {}

  /// About how much it would take, and an allowance with which it is tried.
  [[nodiscard]] std::uint64_t bytes() const { return bytes_; }

 private:
  std::uint64_t bytes_;
};

/// How many tours `each_tour` would give. The board is within `squares_to_solve`. If the puzzle has
/// tours, it throws NeedsMoreMemory past `bytes_to_count`, and a plain std::length_error if it is
/// too large to count in any memory.
[[nodiscard]] Count count_tours(const Puzzle& puzzle, const Control& control = {});

/// The same, in `most_bytes` of memory.
[[nodiscard]] Count count_tours(const Puzzle& puzzle, const Control& control,
                                std::uint64_t most_bytes);

struct Hint {
  /// Whether the prefix can be finished.
  Outcome outcome = Outcome::stopped;
  /// If not: the place of the square that lost the tour. Nothing if no prefix would have one.
  std::optional<std::size_t> lost_at{};
  /// The smallest square that works after the prefix, or else in place of the one at `lost_at`.
  std::optional<Square> next{};
  Reason reason{};  // Why there is no tour after that square, or none at all.
};

/// How the puzzle's prefix goes on. The board is within `squares_to_solve`.
[[nodiscard]] Hint hint(const Puzzle& puzzle, const Control& control = {});

/// Gives `visit` the squares of some tour, always the same one, and leaves the result's `tour`
/// empty. Sides go up to `longest_side`. The puzzle may be closed and have a start, but no more.
/// Only a fault in this library would make it throw std::logic_error.
[[nodiscard]] Solution any_tour(const Puzzle& puzzle, const std::function<void(Square)>& visit,
                                const Control& control = {});

/// The same tour, a run of nearby squares at a time, which saves a call for each square. A square
/// is `origin` plus its offset. The offsets are valid only during that call.
[[nodiscard]] Solution any_tour_in_runs(
    const Puzzle& puzzle,
    const std::function<void(Square origin, std::span<const Square> offsets)>& visit,
    const Control& control = {});

struct PathCheck {
  enum class Verdict { open_tour, closed_tour, unfinished, faulty };

  Verdict verdict = Verdict::faulty;
  std::size_t place = 0;  // Of the first fault; if there is none, the length of the path.
  Reason reason{};        // Unless it is a tour.
};

/// Whether `path` solves the puzzle. The board is within `squares_to_check`.
[[nodiscard]] PathCheck check_path(const Puzzle& puzzle, const Tour& path);

struct Proof {
  Outcome outcome = Outcome::stopped;
  std::string text{};
};

/// Proves what `solve` answers. The board is within `squares_to_prove`. It checks its own proof,
/// and throws std::length_error rather than give one that is past a limit of `check_proof`. A proof
/// that is rejected would be a fault in this library: that throws std::logic_error.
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

/// The same, or nothing if it is stopped. `keep_going` gets the number of bytes that are checked.
[[nodiscard]] std::optional<ProofCheck> check_proof(std::string_view text, const Control& control);

}  // namespace KNIGHT_PUBLIC_NAMESPACE

#ifdef __GNUC__
#pragma GCC visibility pop
#endif

#endif
