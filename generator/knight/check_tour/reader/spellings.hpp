// Proposes what in a text may be squares, and groups those that are written alike.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "check_tour/reader/tokens.hpp"

namespace knight::detail::reader {

/// So many tokens beside a square can say something about it.
inline constexpr std::size_t nearby_tokens = 12;

/// Whether a number ends its line, and has at most a prompt before it: not as in "Tour #2".
[[nodiscard]] bool is_only_number(TokenSpan text, std::size_t at);

/// For each way to write a square, the places of the tokens with which such squares begin.
using Spellings = std::map<TextId, std::vector<std::uint32_t>>;

/// Of the free tokens. `form` is names, pairs or numbers. A token may be in several spellings.
[[nodiscard]] Spellings spellings_of(TokenSpan text, Form form);

/// What stands between a square and the one before, beyond what is usual there.
enum class Break : std::uint8_t {
  none,
  empty_line,
  note,        // A few words.
  other_path,  // More text, a grid, or a step that is counted from the beginning again.
};

/// What may be a square, and where it stands.
struct Spot {
  Square square;  // As it is written: a pair is row first, and a number is a column.
  std::uint32_t first_token = 0;
  std::uint32_t last_token = 0;
  int line = 0;
  TextId label = no_text;     // The words before it on its line, or else those of the spot before.
  std::optional<int> step{};  // The first number before it on its line.
  Break after = Break::none;
  bool lacks_twin = false;  // In from-to moves, it stands only once.
};

using Spots = std::vector<Spot>;

[[nodiscard]] Spots spots_at(TokenSpan text, Form form, std::span<const std::uint32_t> places);
[[nodiscard]] bool has_own_line(std::span<const Spot> spots, std::size_t at);
/// As in "F6 was not visited".
[[nodiscard]] bool begins_sentence(TokenSpan text, const Spot& spot);
[[nodiscard]] Tour squares_in(std::span<const Spot> spots);

/// How numbers name the squares, row by row.
struct Numbering {
  int first = 0;
  int width = 0;

  [[nodiscard]] Square square_of(int number) const {
    return {(number - first) % width, (number - first) / width};
  }
};

/// The numbering by which these numbers walk best.
[[nodiscard]] Numbering best_numbering(std::span<const Spot> numbers, const Expected& expected);

}  // namespace knight::detail::reader
