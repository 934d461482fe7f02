#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <vector>

#include "batch/chronicle.hpp"
#include "batch/run.hpp"
#include "statistics/intervals.hpp"
#include "statistics/outcomes.hpp"

namespace cataclysm::sim {

/// A run worth looking at.
struct Example {
  Seed seed{};
  std::int32_t days = 0;
  bool stalled = false;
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
  /// These two are empty unless the runs were played with that detail.
  std::vector<std::int64_t> rule_counts;
  Chronicle chronicle;

  /// Results come in seed order.
  void add(const RunResult& result);

  /// These need at least one run.
  Estimate median_days() const;
  Example shortest() const { return ranked(0); }
  Example median() const { return ranked((runs - 1) / 2); }
  Example longest() const { return ranked(runs - 1); }

 private:
  Example ranked(std::int64_t rank) const;
};

}  // namespace cataclysm::sim
