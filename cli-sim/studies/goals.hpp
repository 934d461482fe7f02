#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "studies/lab.hpp"

namespace cataclysm::sim {

/// A variant, a measure and a range.
struct Goal {
  std::string name;
  cli::Setup setup;
  Measure measure;
  Query::Relation relation = Query::Relation::alone;
  /// There unless the goal stands alone.
  std::optional<cli::Setup> reference;
  /// At least one of these is there.
  std::optional<double> lowest;
  std::optional<double> highest;
  /// If it needs another sample size than the rest.
  std::optional<std::int64_t> runs;

  bool allows(double value) const {
    return value >= lowest.value_or(value) && value <= highest.value_or(value);
  }
};

/// Such as "kiter plays classic: days.mean, divided by that with steady".
std::string describe(const Goal& goal);

struct GoalResult {
  Goal goal;
  SeedRange seeds;
  /// Empty if it was never played, or is a ratio to 0.
  std::optional<Estimate> measured;
  Example median_run;
  /// Whether runs that stalled could have taken it out of range, had they gone on.
  bool left_open = false;

  /// By the estimate alone, so that the verdict does not depend on the sample's size.
  bool holds() const { return measured && !left_open && goal.allows(measured->value); }
  bool fails() const { return seeds.count > 0 && !holds(); }
  /// Whether the interval reaches over a bound, so that other seeds might judge otherwise.
  bool is_close() const;
};

bool all_hold(const std::vector<GoalResult>& results);

/// Goals of one sample size are played together, and each of their variants once.
std::vector<GoalResult> check_goals(Lab& lab, const std::vector<Goal>& goals,
                                    const Sampling& sampling);

}  // namespace cataclysm::sim
