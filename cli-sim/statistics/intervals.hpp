#pragma once

#include <cstdint>
#include <optional>

#include "statistics/estimate.hpp"

namespace cataclysm::sim {

/// The mean of whole numbers that arrive one at a time.
class Mean {
 public:
  void add(std::int64_t value);

  /// Of at least one number.
  double value() const;
  /// By Student's t. One number says nothing of the spread, and so gives none.
  std::optional<Interval> interval() const;

 private:
  std::int64_t count_ = 0;
  std::int64_t sum_ = 0;
  /// Welford's sum of squared deviations, which does not cancel as a sum of squares would.
  double deviations_ = 0;
};

/// Wilson's interval for a rate, which is never empty, even at 0 of 20. `trials` is positive.
Interval wilson_interval(std::int64_t successes, std::int64_t trials);

}  // namespace cataclysm::sim
