#include "count/plan.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <optional>
#include <utility>

#include "count/limits.hpp"

namespace knight::detail::counting {
namespace {

std::size_t place_in(const std::vector<Vertex>& vertices, Vertex vertex) {
  return static_cast<std::size_t>(std::ranges::find(vertices, vertex) - vertices.begin());
}

bool maps_onto(const Mirror& mirror, std::vector<Vertex> from, std::vector<Vertex> onto) {
  for (Vertex& vertex : from) {
    vertex = mirror.image[vertex];
  }
  std::ranges::sort(from);
  std::ranges::sort(onto);
  return from == onto;
}

/// Nothing unless the mirror maps the cut onto itself, and each side onto a side.
std::optional<Symmetry> as_symmetry(const CycleProblem& problem, const Cut& cut,
                                    const Mirror& mirror) {
  const bool keeps_sides = maps_onto(mirror, cut.left, cut.left);
  const bool swaps_sides = !problem.given_edge && maps_onto(mirror, cut.left, cut.right);
  if (!(keeps_sides || swaps_sides) || !maps_onto(mirror, cut.middle, cut.middle)) {
    return std::nullopt;
  }
  Symmetry symmetry{.swaps_sides = swaps_sides};
  for (const Vertex vertex : cut.middle) {
    symmetry.image.push_back(place_in(cut.middle, mirror.image[vertex]));
  }
  return symmetry;
}

/// Adds `symmetry`, and its product with each that is there.
std::vector<Symmetry> extended(std::vector<Symmetry> group, const Symmetry& symmetry) {
  const std::size_t before = group.size();
  for (std::size_t at = 0; at < before; ++at) {
    Symmetry product{.swaps_sides = group[at].swaps_sides != symmetry.swaps_sides};
    for (const std::size_t place : group[at].image) {
      product.image.push_back(symmetry.image[place]);
    }
    group.push_back(std::move(product));
  }
  return group;
}

/// Two places in the cut, the smaller first.
using Places = std::pair<std::size_t, std::size_t>;
/// For each edge within the cut, whether the right side has it.
using Shares = std::map<Places, bool>;

std::vector<Places> edges_within(const CycleProblem& problem, const std::vector<Vertex>& middle) {
  std::vector<Places> edges;
  for (std::size_t first = 0; first < middle.size(); ++first) {
    for (std::size_t second = first + 1; second < middle.size(); ++second) {
      if (std::ranges::count(problem.neighbours[middle[first]], middle[second]) > 0) {
        edges.emplace_back(first, second);
      }
    }
  }
  return edges;
}

/// The square that the edge joins to the link, if it is such an edge.
std::optional<Vertex> linked_square(const CycleProblem& problem, const Cut& cut, Places edge) {
  const Vertex first = cut.middle[edge.first];
  const Vertex second = cut.middle[edge.second];
  if (first == problem.link()) {
    return second;
  }
  return second == problem.link() ? std::optional(first) : std::nullopt;
}

bool is_nearer_the_right(const CycleProblem& problem, const Cut& cut, Vertex square) {
  const auto neighbours_in = [&](const std::vector<Vertex>& side) {
    return std::ranges::count_if(problem.neighbours[square], [&side](Vertex neighbour) {
      return std::ranges::count(side, neighbour) > 0;
    });
  };
  return neighbours_in(cut.right) > neighbours_in(cut.left);
}

/// Deals the moves to the sides in turn, and an edge to the link to the nearer side, whose sweep
/// meets it sooner. Each goes with its images. Nothing if one would be on both sides.
std::optional<Shares> share_out(const CycleProblem& problem, const Cut& cut,
                                const std::vector<Symmetry>& group) {
  Shares shares;
  std::size_t moves_dealt = 0;
  for (const Places& edge : edges_within(problem, cut.middle)) {
    if (shares.contains(edge)) {
      continue;
    }
    const std::optional<Vertex> square = linked_square(problem, cut, edge);
    const bool to_the_right =
        square ? is_nearer_the_right(problem, cut, *square) : moves_dealt % 2 == 1;
    moves_dealt += square ? 0U : 1U;
    for (const Symmetry& symmetry : group) {
      const Places image = std::minmax(symmetry.image[edge.first], symmetry.image[edge.second]);
      const bool is_right = to_the_right != symmetry.swaps_sides;
      if (shares.emplace(image, is_right).first->second != is_right) {
        return std::nullopt;
      }
    }
  }
  return shares;
}

/// As many as let the edges within the cut be shared out.
std::vector<Symmetry> usable_symmetries(const CycleProblem& problem, const Cut& cut,
                                        const std::vector<Mirror>& mirrors) {
  std::vector<Symmetry> candidates;
  for (const Mirror& mirror : mirrors) {
    if (const std::optional<Symmetry> symmetry = as_symmetry(problem, cut, mirror)) {
      // One that swaps the sides comes first, since it also spares a sweep.
      candidates.insert(symmetry->swaps_sides ? candidates.begin() : candidates.end(), *symmetry);
    }
  }
  std::vector<Symmetry> group{{std::vector<std::size_t>(cut.middle.size())}};
  std::iota(group[0].image.begin(), group[0].image.end(), std::size_t{0});
  for (const Symmetry& candidate : candidates) {
    std::vector<Symmetry> larger = extended(group, candidate);
    if (share_out(problem, cut, larger)) {
      group = std::move(larger);
    }
  }
  return group;
}

}  // namespace

Plan make_plan(const CycleProblem& problem, const Cut& cut, const std::vector<Mirror>& mirrors) {
  Plan plan{.symmetries = usable_symmetries(problem, cut, mirrors),
            .has_two_free_ends = problem.link() && !problem.given_edge};
  Side left{Hand::left, cut.left};
  Side right{Hand::right, cut.right};
  const Shares shares = share_out(problem, cut, plan.symmetries).value();
  for (const auto& [edge, is_right] : shares) {
    Side& side = is_right ? right : left;
    std::vector<Edge>& edges = linked_square(problem, cut, edge) ? side.link_edges : side.cut_moves;
    edges.push_back({cut.middle[edge.first], cut.middle[edge.second]});
  }

  plan.sweeps.push_back(sweep_of(problem, left, cut.middle));
  plan.left_slots = plan.sweeps.back().cut;
  const auto swap = std::ranges::find(plan.symmetries, true, &Symmetry::swaps_sides);
  if (swap == plan.symmetries.end()) {
    plan.sweeps.push_back(sweep_of(problem, right, cut.middle));
    plan.right_slots = plan.sweeps.back().cut;
  } else {
    for (const std::size_t place : swap->image) {
      plan.right_slots.push_back(plan.left_slots[place]);
    }
  }
  if (plan.sweeps.back().slots > most_slots) {
    refuse_to_count(too_wide);
  }
  return plan;
}

}  // namespace knight::detail::counting
