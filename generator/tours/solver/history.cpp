#include "solver/history.hpp"

#include <span>
#include <vector>

namespace knight::detail::exact {

void History::catch_up() {
  const std::vector<Hop>& trail = state_.decisions.trail();
  settled_decisions_ = deducer_.assumptions().front().decisions_before;
  for (std::size_t place = std::max(taken_in_, settled_decisions_); place < trail.size(); ++place) {
    places_[trail[place].arc.edge] = static_cast<std::uint32_t>(place);
  }
  taken_in_ = trail.size();
}

Moment History::when(Hop hop) {
  if (!state_.decisions.is_on_trail(hop.arc)) {
    return std::min(when_full(hop.from), when_full(hop.arc.to));
  }
  const std::vector<Hop>& trail = state_.decisions.trail();
  const std::uint32_t* const place = places_.find(hop.arc.edge);
  const bool is_noted =
      place != nullptr && *place < trail.size() && trail[*place].arc.edge == hop.arc.edge;
  return is_noted ? fact_at(*place).moment : settled;
}

Fact History::fact_at(std::size_t place) const {
  return {state_.decisions.trail()[place], place < settled_decisions_ ? settled : moment_of(place)};
}

Moment History::when_full(Vertex vertex) const {
  if (state_.decisions.need(vertex) > 0) {
    return never;
  }
  const std::size_t place = state_.decisions.filled_at(vertex);
  return place < settled_decisions_ ? settled : moment_of(place) + 1;
}

std::size_t History::level_of(Fact fact) const {
  const std::vector<Deducer::Assumption>& assumptions = deducer_.assumptions();
  const auto later = std::ranges::upper_bound(assumptions, place_of(fact.moment), {},
                                              &Deducer::Assumption::decisions_before);
  return static_cast<std::size_t>(later - assumptions.begin());
}

std::size_t History::step_of(Fact fact) const {
  const std::size_t settled_steps = deducer_.assumptions().front().steps_before;
  const std::span<const Step> steps = std::span(state_.argument.steps()).subspan(settled_steps);
  const auto later =
      std::ranges::upper_bound(steps, place_of(fact.moment), {}, &Step::decisions_before);
  return settled_steps + static_cast<std::size_t>(later - steps.begin()) - 1;
}

}  // namespace knight::detail::exact
