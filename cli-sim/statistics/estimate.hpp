#pragma once

#include <algorithm>
#include <optional>

namespace cataclysm::sim {

/// A 95% confidence interval.
struct Interval {
  double low = 0;
  double high = 0;

  bool contains(double value) const { return low <= value && value <= high; }
};

struct Estimate {
  double value = 0;
  /// Empty if the sample is too small to say.
  std::optional<Interval> interval;

  /// To the farther end of the interval, which for a rate is lopsided. 0 if there is none.
  double margin() const {
    return interval ? std::max(interval->high - value, value - interval->low) : 0;
  }

  Estimate plus(double offset) const {
    Estimate moved{value + offset};
    if (interval) {
      moved.interval = {interval->low + offset, interval->high + offset};
    }
    return moved;
  }
};

}  // namespace cataclysm::sim
