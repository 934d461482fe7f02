#pragma once

#include <optional>

namespace cataclysm::sim {

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;

  double margin() const { return (high - low) / 2; }
  bool contains(double value) const { return low <= value && value <= high; }
};

struct Estimate {
  double value = 0;
  /// Empty if the sample is too small to say.
  std::optional<Interval> interval;
};

}  // namespace cataclysm::sim
