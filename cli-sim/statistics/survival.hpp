#pragma once

#include <cstdint>
#include <vector>

#include "statistics/summary.hpp"

namespace cataclysm::sim {

struct Night {
  std::int32_t number = 0;
  /// The runs that met it and did not stall in it.
  std::int64_t at_risk = 0;
  std::int64_t defeats = 0;
  /// The share of those that it ended.
  Estimate hazard;
  /// The chance to see the dawn after it.
  Estimate survival;
};

/// Kaplan and Meier's curve, from night `first` to the last that any run finished. A won or stalled
/// run counts as at risk for as long as it was played, and never as a defeat.
std::vector<Night> nights_of(const Summary& summary, std::int32_t first = 1);

}  // namespace cataclysm::sim
