#include "check_tour/reader/likeness.hpp"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

namespace knight::detail::pasted {
namespace {

/// The name at this place, or the pair that begins there.
std::optional<Square> square_from(TokenSpan values, std::size_t at) {
  if (at < values.size() && is_name(values[at])) {
    return square_named(values[at]);
  }
  if (at + 1 < values.size() && is_number(values[at + 1])) {
    return Square{values[at + 1].value, values[at].value};
  }
  return std::nullopt;
}

/// Whether this many knight's moves, none straight back, begin at `at`.
bool begins_run(TokenSpan values, std::size_t at, std::size_t stride, std::size_t moves) {
  std::optional<Square> before;
  std::optional<Square> from = square_from(values, at);
  for (std::size_t move = 1; move <= moves; ++move) {
    const std::optional<Square> to = square_from(values, at + move * stride);
    if (!from || !to || !is_move(*from, *to) || to == before) {
      return false;
    }
    before = from;
    from = to;
  }
  return true;
}

/// In steps such as "(1, 1) to (2, 3)", the second pair of one is the first of the next.
bool are_jointed(TokenSpan values, std::size_t at, std::size_t stride, std::size_t moves) {
  for (std::size_t step = at; step < at + moves * stride; step += stride) {
    if (square_from(values, step + 2) != square_from(values, step + stride)) {
      return false;
    }
  }
  return true;
}

}  // namespace

bool is_mostly_jumps(std::span<const Square> path) {
  std::size_t jumps = 0;
  for (std::size_t at = 1; at < path.size(); ++at) {
    jumps += is_move(path[at - 1], path[at]) ? 0U : 1U;
  }
  return jumps > 1 && 2 * jumps + 1 >= path.size();
}

bool seems_complete(std::span<const Square> path) {
  if (path.size() < 2) {
    return false;
  }
  const auto [left, right] = std::ranges::minmax(path, {}, &Square::column);
  const auto [top, bottom] = std::ranges::minmax(path, {}, &Square::row);
  return wide_area({bottom.row - top.row + 1, right.column - left.column + 1}) == path.size() &&
         std::ranges::adjacent_find(path, std::not_fn(is_move)) == path.end();
}

bool resembles_list(TokenSpan values) {
  // Three moves in a row seldom come by chance.
  constexpr std::size_t moves = 3;
  const std::size_t shortest_stride = count_of(values, is_name) > 0 ? 1 : 2;
  for (std::size_t stride = shortest_stride; stride <= values_in_a_step; ++stride) {
    std::size_t covered = 0;
    std::size_t covered_to = 0;
    for (std::size_t at = 0; at < values.size(); ++at) {
      const bool has_two_pairs = stride > values_in_numbered_pair;
      if (begins_run(values, at, stride, moves) &&
          (!has_two_pairs || are_jointed(values, at, stride, moves))) {
        const std::size_t end = at + (moves + 1) * stride;
        covered += end - std::max(at, covered_to);
        covered_to = end;
      }
    }
    if (2 * covered > values.size()) {
      return true;
    }
  }
  return false;
}

bool has_long_run(TokenSpan values) {
  // On a small board, random squares are a move apart one time in six.
  constexpr std::size_t moves = 8;
  const std::size_t shortest_stride = count_of(values, is_name) > 0 ? 1 : 2;
  for (std::size_t stride = shortest_stride; stride <= values_in_a_step; ++stride) {
    for (std::size_t at = 0; at < values.size(); ++at) {
      if (begins_run(values, at, stride, moves)) {
        return true;
      }
    }
  }
  return false;
}

bool begins_as_list(TokenSpan values, Board extent) {
  constexpr std::size_t moves = fewest_to_stand_out - 1;
  const auto begins_at = [values, extent](std::size_t at, std::size_t stride) {
    const std::optional<Square> first = square_from(values, at);
    return first && contains(extent, *first) && begins_run(values, at, stride, moves);
  };
  const std::size_t values_in_square = count_of(values, is_name) > 0 ? 1 : 2;
  return begins_at(0, values_in_square) || begins_at(1, values_in_square + 1);
}

bool are_labels(TokenSpan cells) {
  if (!is_number(cells[0])) {
    cells = cells.subspan(1);  // The corner.
  }
  if (cells.size() < 2 || !std::ranges::all_of(cells, is_number)) {
    return false;
  }
  const int step = cells[1].value > cells[0].value ? 1 : -1;
  const int least = std::min(cells[0].value, cells.back().value);
  const auto breaks = [step](const Token& a, const Token& b) { return b.value != a.value + step; };
  return (least == 0 || least == 1) && std::ranges::adjacent_find(cells, breaks) == cells.end();
}

Census census_of(TokenSpan tokens) {
  std::vector<int> numbers;
  for (const Token& token : tokens) {
    if (is_number(token) && token.value > 0) {
      numbers.push_back(token.value);
    }
  }
  std::ranges::sort(numbers);
  Census census{.count = numbers.size()};
  for (const int number : numbers) {
    census.distinct += number > census.highest ? 1U : 0U;
    census.followed += number > 1 && number == census.highest + 1 ? 1U : 0U;
    census.ones += number == 1 ? 1U : 0U;
    census.highest = number;
  }
  return census;
}

}  // namespace knight::detail::pasted
