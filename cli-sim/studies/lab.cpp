#include "studies/lab.hpp"

#include <algorithm>
#include <utility>

#include "studies/fingerprint.hpp"

namespace cataclysm::sim {

Evaluation Lab::evaluate(std::span<const Variant> variants, std::vector<Query> queries,
                         const Sampling& sampling, const SeedWatcher& watch) {
  Experiment experiment{.queries = std::move(queries),
                        .sampling = sampling,
                        .threads = settings_.threads,
                        .should_stop = settings_.should_stop};
  for (const Variant& variant : variants) {
    experiment.variants.push_back(player_for(variant, sampling.seeds.first));
  }
  if (settings_.crew != nullptr) {
    experiment.run = [&](const Batch& batch, const Taker& take) {
      settings_.crew->play(batch, commission_for(variants, sampling), take);
    };
  }

  const auto on_seed = [&](const Evaluation& so_far, std::span<const RunResult> results) {
    for (std::size_t index = 0; index < results.size(); ++index) {
      if (so_far.seeds.count > variants[index].in_ledger) {
        enter(variants[index], results[index]);
      }
    }
    if (settings_.watch) {
      settings_.watch(variants, results, so_far);
    }
    if (watch) {
      watch(so_far, results);
    }
  };
  Evaluation evaluation = sim::evaluate(experiment, on_seed);
  ledger_.interrupted |= evaluation.interrupted;
  ledger_.missed_target_error |= sampling.target_error && !evaluation.met_target_error;
  return evaluation;
}

Player Lab::player_for(const Variant& variant, Seed first) const {
  if (variant.stand_in) {
    return variant.stand_in;
  }
  return [this, &variant, first](Seed seed) {
    const std::size_t index = static_cast<std::size_t>(seed) - static_cast<std::size_t>(first);
    if (index < variant.known.size()) {
      return variant.known[index];
    }
    const Detail detail = std::min(variant.detail, settings_.most_detail);
    return play_seed(variant.setup.scenario(), seed, settings_.budget, detail);
  };
}

Commission Lab::commission_for(std::span<const Variant> variants, const Sampling& sampling) const {
  Detail detail = Detail::ending;
  for (const Variant& variant : variants) {
    detail = std::max(detail, std::min(variant.detail, settings_.most_detail));
  }
  const auto fingerprint = [this, variants, seeds = sampling.seeds] {
    return fingerprint_of(variants, seeds, settings_.budget);
  };
  return {fingerprint, detail, sampling.steers};
}

void Lab::enter(const Variant& variant, const RunResult& result) {
  ++ledger_.runs;
  ledger_.ticks += result.ticks;
  ledger_.digest = chain(ledger_.digest, result.hash);
  if (result.outcome != Outcome::stalled) {
    return;
  }
  ++ledger_.stalled;
  if (ledger_.first_stalls.size() < Ledger::most_stalls) {
    ledger_.first_stalls.push_back({variant.label, result.seed});
  }
}

}  // namespace cataclysm::sim
