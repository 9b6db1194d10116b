#include "solver/exact_dfs.hpp"

#include <stdexcept>

#include "solver/completion.hpp"
#include "solver/four_lines.hpp"
#include "solver/starts.hpp"

namespace knight::detail::exact {
namespace {

/// Enters the smallest square after which `path` can be completed, and returns it.
Square enter_smallest(CompletionTest& test, const FourLines& four_lines, const Tour& path) {
  const Graph& graph = test.graph();
  const Vertex head = graph.vertex(path.back());
  const Vertex previous = path.size() > 1 ? graph.vertex(path[path.size() - 2]) : graph.link();
  for (const Arc arc : graph.arcs(head)) {
    if (arc.to == previous || !graph.is_square(arc.to)) {
      continue;
    }
    const Square next = graph.square(arc.to);
    if (!four_lines.forbids(path.back(), next) && test.try_to_enter({head, arc})) {
      return next;
    }
  }
  throw std::logic_error("the guess is a tour, so its next square can always be entered");
}

/// At least `length` squares of the first tour of a puzzle that has a prefix.
std::optional<Tour> extend_prefix(const Puzzle& puzzle, std::size_t length,
                                  const Control& control) {
  CompletionTest test(puzzle, {}, control, Mode::solving);
  if (!test.can_complete()) {
    return std::nullopt;
  }
  FourLines four_lines(puzzle);
  Tour path = puzzle.prefix;
  while (path.size() < length) {
    const Square next = enter_smallest(test, four_lines, path);
    four_lines.visit(next);
    path.push_back(next);
  }
  return path;
}

/// The same for any puzzle.
std::optional<Tour> first_squares(const Puzzle& puzzle, std::size_t length,
                                  const Control& control) {
  if (square_count(puzzle) < 2) {  // Too few vertices for a cycle.
    const bool has_tour = square_count(puzzle) == 1 && !puzzle.closed;
    return has_tour ? std::optional(squares_of(puzzle)) : std::nullopt;
  }
  if (!puzzle.prefix.empty()) {
    return extend_prefix(puzzle, length, control);
  }
  const auto from = [&](Square start) {
    return extend_prefix(with_prefix(puzzle, {start}), length, control);
  };
  const Square smallest_square = squares_of(puzzle).front();
  std::optional<Tour> path = from(smallest_square);
  // A closed tour with a free end can be entered anywhere, so at the smallest square too.
  if (path || (puzzle.closed && !puzzle.end)) {
    return path;
  }
  const std::optional<Square> start = smallest_start(puzzle, control);
  return start ? from(*start) : std::nullopt;
}

Puzzle with_prefix_cut_to(const Puzzle& puzzle, std::size_t length) {
  Tour prefix = puzzle.prefix;
  prefix.resize(length);
  return with_prefix(puzzle, prefix);
}

/// How many squares of the prefix begin some tour. That changes only once along it, so bisection
/// finds where.
std::size_t sound_length(const Puzzle& puzzle, const Control& control) {
  std::size_t sound = 0;
  std::size_t lost = puzzle.prefix.size() + 1;
  std::size_t tried = puzzle.prefix.size();  // Most prefixes are sound, so all of it comes first.
  while (sound + 1 < lost) {
    const bool can_be_finished =
        first_squares(with_prefix_cut_to(puzzle, tried), 0, control).has_value();
    if (can_be_finished) {
      sound = tried;
    } else {
      lost = tried;
    }
    tried = (sound + lost) / 2;
  }
  return sound;
}

}  // namespace

std::optional<Tour> first_tour(const Puzzle& puzzle, const Control& control) {
  return first_squares(puzzle, square_count(puzzle), control);
}

bool has_tour(const Puzzle& puzzle, const Control& control) {
  return first_squares(puzzle, 1, control).has_value();
}

SoundPrefix sound_prefix(const Puzzle& puzzle, const Control& control) {
  const std::size_t sound = sound_length(puzzle, control);
  if (sound == square_count(puzzle)) {
    return {sound, std::nullopt};
  }
  const std::optional<Tour> longer =
      first_squares(with_prefix_cut_to(puzzle, sound), sound + 1, control);
  if (!longer) {
    return {sound, std::nullopt};
  }
  return {sound, longer->back()};
}

}  // namespace knight::detail::exact
