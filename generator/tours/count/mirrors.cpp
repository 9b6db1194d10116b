#include "count/mirrors.hpp"

#include <algorithm>
#include <optional>
#include <utility>

namespace knight::detail::counting {
namespace {

/// Nothing if some square has no image.
std::optional<Mirror> reflect_vertices(const CycleProblem& problem, Move reverses) {
  const Tour& squares = problem.squares;
  int Square::*const coordinate = reverses.columns != 0 ? &Square::column : &Square::row;
  const auto [least, most] = std::ranges::minmax(squares, {}, coordinate);
  Mirror mirror{reverses, {}};
  for (Square square : squares) {
    square.*coordinate = least.*coordinate + most.*coordinate - square.*coordinate;
    const auto image = std::ranges::lower_bound(squares, square);
    if (image == squares.end() || *image != square) {
      return std::nullopt;
    }
    mirror.image.push_back(static_cast<Vertex>(image - squares.begin()));
  }
  if (const std::optional<Vertex> link = problem.link()) {
    mirror.image.push_back(*link);
  }
  return mirror;
}

/// The image of a move is a move, but that of another edge may be none.
bool keeps_edges(const CycleProblem& problem, const Mirror& mirror) {
  if (problem.given_edge &&
      !std::ranges::is_permutation(mirror.image_of(*problem.given_edge), *problem.given_edge)) {
    return false;
  }
  if (!problem.link()) {
    return true;
  }
  const std::vector<Vertex>& linked = problem.neighbours.back();
  return std::ranges::all_of(linked, [&](Vertex vertex) {
    return std::ranges::binary_search(linked, mirror.image[vertex]);
  });
}

}  // namespace

Edge Mirror::image_of(Edge edge) const {
  return {std::min(image[edge[0]], image[edge[1]]), std::max(image[edge[0]], image[edge[1]])};
}

std::vector<Mirror> mirrors_of(const CycleProblem& problem) {
  std::vector<Mirror> mirrors;
  for (const Move reverses : {Move{1, 0}, Move{0, 1}}) {
    std::optional<Mirror> mirror = reflect_vertices(problem, reverses);
    if (mirror && keeps_edges(problem, *mirror)) {
      mirrors.push_back(std::move(*mirror));
    }
  }
  return mirrors;
}

}  // namespace knight::detail::counting
