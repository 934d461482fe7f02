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
  /// A rate is the mean of values that are 0 or 1.
  enum class Kind : std::uint8_t { mean, median, rate };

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

  bool is_cut_short(const RunResult& run) const {
    return run.outcome == Outcome::stalled && run.days < settled_after;
  }
};

inline constexpr std::string_view default_measure = "days.mean";

/// Throws InputError with the nearest name.
Measure find_measure(std::string_view name);

/// The share of runs that ended so.
Measure outcome_rate(Outcome outcome);

/// Those that every comparison shows.
std::vector<Measure> usual_measures();

/// For help and messages.
std::string measure_names();

}  // namespace cataclysm::sim
