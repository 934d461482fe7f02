#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "studies/lab.hpp"

namespace cataclysm::sim {

/// One of the variants that a goal speaks of.
struct Party {
  cli::Setup setup;
  /// If its policy is to be the best one: the game in which the policies compete for that.
  std::optional<cli::Setup> arena;
};

/// One end of a range.
struct Bound {
  double value = 0;
  /// Whether the value itself is out of range.
  bool strict = false;
};

/// A variant, a measure and a range.
struct Goal {
  std::string name;
  /// What sets it apart, if it is one of several that share the name.
  std::string each;
  Party own;
  Measure measure;
  Query::Relation relation = Query::Relation::alone;
  /// There unless the goal stands alone, or is a spread.
  std::optional<Party> reference;
  /// If there are any, the highest of them becomes its own, and the lowest its reference.
  std::vector<Party> spread;
  /// At least one of these is there.
  std::optional<Bound> lowest;
  std::optional<Bound> highest;
  /// If it needs another sample size than the rest.
  std::optional<std::int64_t> runs;

  bool allows(double value) const;
  /// Without a name, it goes by its description.
  std::string full_name() const;
};

/// Such as "kiter plays classic: days.mean, divided by that with steady".
std::string describe(const Goal& goal);

struct GoalResult {
  /// With its policies and its spread settled.
  Goal goal;
  SeedRange seeds;
  /// Empty if it was never played, is a ratio to 0, or is of runs that there were none of.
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

/// How the policies that may be the best did in one game.
struct Contest {
  cli::Setup arena;
  Measure measure;
  /// For each policy. Empty if it was never played.
  std::vector<Estimate> scores;
  /// The first with the highest score.
  std::size_t winner = 0;
};

struct Check {
  std::vector<GoalResult> results;
  std::vector<std::string> contenders;
  std::vector<Contest> contests;

  bool all_hold() const;
};

/// `contenders` are the policies that may be the best. Each variant is played once.
Check check_goals(Lab& lab, const std::vector<Goal>& goals,
                  const std::vector<std::string>& contenders, const Sampling& sampling);

}  // namespace cataclysm::sim
