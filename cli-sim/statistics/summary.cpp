#include "statistics/summary.hpp"

namespace cataclysm::sim {

void Summary::add(const RunResult& result) {
  ++runs;
  ticks += result.ticks;
  digest = chain(digest, result.hash);
  days.add(result.days);
  banished.add(result.banished);
  ++by_days.try_emplace(result.days, DayCount{.first_seed = result.seed}).first->second.runs;
  ++outcomes[result.outcome];
  if (result.outcome == Outcome::stalled && stalled_seeds.size() < most_stalled_seeds) {
    stalled_seeds.push_back(result.seed);
  }
}

double Summary::median_days() const {
  const Example upper_middle = ranked(runs / 2);
  return (median().days + upper_middle.days) / 2.0;
}

Example Summary::ranked(std::int64_t rank) const {
  auto entry = by_days.begin();
  while (rank >= entry->second.runs) {
    rank -= entry->second.runs;
    ++entry;
  }
  return {entry->second.first_seed, entry->first};
}

}  // namespace cataclysm::sim
