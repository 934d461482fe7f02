#pragma once

#include <cstdint>
#include <functional>
#include <limits>
#include <string>
#include <string_view>
#include <vector>

#include "batch/run.hpp"

namespace cataclysm::sim {

/// One number that sums up many runs. The commands know the game only through these.
struct Measure {
  /// A rate is the mean of values that are 0 or 1, and a fraction that of values from 0 to `whole`.
  enum class Kind : std::uint8_t { mean, median, rate, fraction };
  static constexpr std::int64_t whole = 1'000'000;

  /// Such as "days.mean", "Days survived", "mean survival" and "days". A rate has no unit.
  std::string name;
  std::string label;
  std::string phrase;
  std::string unit;
  Kind kind = Kind::mean;
  std::function<std::int64_t(const RunResult&)> of;
  bool more_is_better = true;
  /// A run that stalls with fewer days than this might have scored more.
  std::int64_t settled_after = std::numeric_limits<std::int64_t>::max();

  /// If set, only runs that ended so count. Only a goal can have such a measure.
  bool (*among)(Outcome) = nullptr;
  bool needs_wins = false;
  /// Whether it is Ascent's, and means nothing in the other modes.
  bool counts_floors = false;

  bool is_share() const { return kind == Kind::rate || kind == Kind::fraction; }
  bool counts(const RunResult& run) const { return among == nullptr || among(run.outcome); }
  bool is_cut_short(const RunResult& run) const {
    return run.outcome == Outcome::stalled && run.days < settled_after;
  }
};

/// Of the raiders that came, out of `Measure::whole`.
std::int64_t fraction_banished(const RunResult& run);

Measure win_rate();
/// The win rate if the game can be won, and else the days survived or the floors reached.
Measure default_measure(const Rules& rules);

/// Throws InputError with the nearest name.
Measure find_measure(std::string_view name);
/// The same, but it may also be of the won or the lost runs alone.
Measure find_goal_measure(std::string_view name);
/// Throws InputError if it counts something that the game does not have.
void require_suited(const Measure& measure, const Rules& rules);

/// The share of runs that ended so.
Measure outcome_rate(Outcome outcome);

/// Those that every comparison shows. Throws InputError if the two games have none in common.
std::vector<Measure> usual_measures(const Rules& a, const Rules& b);

/// For help and messages.
std::string measure_names();

}  // namespace cataclysm::sim
