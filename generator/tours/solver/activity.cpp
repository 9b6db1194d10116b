#include "solver/activity.hpp"

#include <algorithm>
#include <functional>
#include <iterator>
#include <utility>

#include "solver/tuning.hpp"

namespace knight::detail::exact {

/// The edges that gain keep their order among themselves, and so do the others. So the new ranking
/// is a merge of the two.
void Activity::note_conflict(std::span<const Fact> involved) {
  for (const Fact fact : involved) {
    is_involved_[fact.hop.arc.edge] = graph_.is_move(fact.hop);
  }
  std::vector<Entry> gaining;
  std::vector<Entry> others;
  for (const Entry& entry : ranking_) {
    if (std::exchange(is_involved_[entry.hop.arc.edge], false)) {
      gaining.push_back({entry.hop, entry.activity + amount_});
    } else {
      others.push_back(entry);
    }
  }
  for (const Fact fact : involved) {  // Those that are left are new to the ranking.
    if (std::exchange(is_involved_[fact.hop.arc.edge], false)) {
      gaining.push_back({fact.hop, amount_});
    }
  }
  ranking_.clear();
  std::ranges::merge(gaining, others, std::back_inserter(ranking_), std::greater{},
                     &Entry::activity, &Entry::activity);
  fade();
}

void Activity::fade() {
  amount_ += amount_ / tuning::conflicts_remembered;
  if (amount_ < scale * scale) {
    return;
  }
  // Taking the scale out keeps the sums within 64 bits, and lets old edges go.
  amount_ /= scale;
  for (Entry& entry : ranking_) {
    entry.activity /= scale;
  }
  std::erase_if(ranking_, [](const Entry& entry) { return entry.activity == 0; });
}

}  // namespace knight::detail::exact
