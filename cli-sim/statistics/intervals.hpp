#pragma once

#include <cstdint>
#include <map>
#include <optional>

#include "statistics/estimate.hpp"

namespace cataclysm::sim {

/// The mean of whole numbers that arrive one at a time.
class Mean {
 public:
  void add(std::int64_t value);

  std::int64_t count() const { return count_; }
  std::int64_t sum() const { return sum_; }
  /// Of at least one number.
  double value() const;
  /// The square of the mean's standard error. It needs at least two numbers.
  double squared_error() const;
  /// By Student's t.
  Estimate estimate() const;
  /// The chance of a mean this far from 0, if the true one is 0.
  double p_value() const;

 private:
  std::int64_t count_ = 0;
  std::int64_t sum_ = 0;
  /// Welford's sum of squared deviations, which does not cancel as a sum of squares would.
  double deviations_ = 0;
};

/// Student's interval around `value`, from a sample of `count`. One number says nothing of the
/// spread, and so gives none.
Estimate with_student_interval(double value, double squared_error, std::int64_t count);

/// A rate with Wilson's interval, which is never empty, even at 0 of 20. `trials` is positive, and
/// need not be whole.
Estimate rate_of(double successes, double trials);
Estimate rate_of(std::int64_t successes, std::int64_t trials);

/// How often each value came.
using Histogram = std::map<std::int64_t, std::int64_t>;

/// With an interval between two of the values, which assumes nothing of their distribution. It
/// needs at least one value, and six for the interval.
Estimate median_of(const Histogram& histogram);

}  // namespace cataclysm::sim
