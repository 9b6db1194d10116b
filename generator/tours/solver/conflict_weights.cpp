#include "solver/conflict_weights.hpp"

namespace knight::detail::exact {

void ConflictWeights::blame(Hop refuted) {
  weights_[refuted.from] += amount_;
  weights_[refuted.arc.to] += amount_;
  // Each conflict counts for a little more than the last, so older ones fade.
  constexpr std::uint64_t memory = 50;  // Conflicts.
  amount_ += amount_ / memory;
  constexpr std::uint64_t scale = 1 << 20;  // Taking it out keeps all sums within 64 bits.
  if (amount_ > least_amount * scale) {
    for (std::uint64_t& weight : weights_) {
      weight /= scale;
    }
    amount_ /= scale;
  }
}

std::optional<Hop> ConflictWeights::heaviest_edge(const std::function<bool(Hop)>& allowed,
                                                  std::minstd_rand& random) const {
  // Noise of up to a quarter lets a restart take another way.
  constexpr std::uint64_t noise_steps = 256;
  constexpr std::uint64_t without_noise = 4 * noise_steps;
  std::optional<Hop> heaviest;
  std::uint64_t most = 0;
  for (const Vertex from : state_.decisions.in_need()) {
    if (weights_[from] == 0) {  // So it is a square, too.
      continue;
    }
    for (const Arc arc : state_.graph.arcs(from)) {
      if (!state_.graph.is_square(arc.to) || !state_.decisions.is_open(arc)) {
        continue;
      }
      const std::uint64_t factor = without_noise + random() % noise_steps;
      const std::uint64_t weight = (weights_[from] + weights_[arc.to]) * factor;
      if (weight > most && allowed({from, arc})) {
        most = weight;
        heaviest = {from, arc};
      }
    }
  }
  return heaviest;
}

}  // namespace knight::detail::exact
