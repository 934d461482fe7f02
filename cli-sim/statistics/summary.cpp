#include "statistics/summary.hpp"

namespace cataclysm::sim {

void Summary::add(const RunResult& result) {
  ++runs;
  ticks += result.ticks;
  digest = chain(digest, result.hash);
  days.add(result.days);
  banished.add(result.banished);
  const Example example{result.seed, result.days, result.outcome};
  DayCount& alike = by_days.try_emplace(result.days, DayCount{0, example}).first->second;
  ++alike.runs;
  ++alike.outcomes[result.outcome];
  ++outcomes[result.outcome];
  first_to_end.try_emplace(result.outcome, example);
  if (is_win(result.outcome)) {
    banished_in_wins.add(fraction_banished(result));
  }
  if (result.outcome == Outcome::stalled && stalled_seeds.size() < most_stalled_seeds) {
    stalled_seeds.push_back(result.seed);
  }

  rule_counts.resize(result.rule_counts.size());
  for (std::size_t rule = 0; rule < rule_counts.size(); ++rule) {
    rule_counts[rule] += result.rule_counts[rule];
  }
  if (result.annals) {
    annals.add(*result.annals);
  }
  if (result.summit) {
    level.add(result.summit->level);
    score.add(result.summit->score);
  }
  if (result.logbook) {
    logbook.add(*result.logbook);
  }
  if (result.chronicle) {
    chronicle.add(*result.chronicle);
  }
}

Estimate Summary::median_days() const {
  Histogram histogram;
  for (const auto& [length, alike] : by_days) {
    histogram[length] = alike.runs;
  }
  return median_of(histogram);
}

Example Summary::ranked(std::int64_t rank) const {
  auto entry = by_days.begin();
  while (rank >= entry->second.runs) {
    rank -= entry->second.runs;
    ++entry;
  }
  return entry->second.first;
}

}  // namespace cataclysm::sim
