#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "batch/annals.hpp"
#include "batch/chronicle.hpp"
#include "batch/logbook.hpp"
#include "batch/run.hpp"
#include "statistics/outcomes.hpp"
#include "statistics/samples.hpp"

namespace cataclysm::sim {

/// A run worth looking at.
struct Example {
  Seed seed{};
  std::int32_t days = 0;
  Outcome outcome{};
};

/// What a batch's results add up to, in memory that does not grow with their number.
struct Summary {
  static constexpr std::size_t most_stalled_seeds = 100;

  struct DayCount {
    std::int64_t runs = 0;
    Example first;
    EnumArray<Outcome, std::int64_t> outcomes;
  };

  std::int64_t runs = 0;
  std::int64_t ticks = 0;
  StateHash digest{};
  /// A stalled run counts with the days that it had survived.
  Mean days;
  Mean banished;
  std::map<std::int32_t, DayCount> by_days;
  EnumArray<Outcome, std::int64_t> outcomes;
  std::vector<Seed> stalled_seeds;
  /// The first run to end in each way that any did.
  std::map<Outcome, Example> first_to_end;
  Sample banished_in_wins{Measure::Kind::fraction};
  /// At the end of a run of Ascent.
  Mean level;
  Mean score;
  /// These four are empty unless the runs were played with that detail.
  std::vector<std::int64_t> rule_counts;
  Chronicle chronicle;
  Annals annals;
  Logbook logbook;

  /// Results come in seed order.
  void add(const RunResult& result);

  std::int64_t wins() const {
    return outcomes[Outcome::narrow_win] + outcomes[Outcome::dominant_win];
  }

  std::int64_t defeats() const { return runs - wins() - outcomes[Outcome::stalled]; }

  /// These need at least one run.
  Estimate median_days() const;
  Estimate win_rate() const { return rate_of(wins(), runs); }
  Example shortest() const { return ranked(0); }
  Example median() const { return ranked((runs - 1) / 2); }
  Example longest() const { return ranked(runs - 1); }

 private:
  Example ranked(std::int64_t rank) const;
};

}  // namespace cataclysm::sim
