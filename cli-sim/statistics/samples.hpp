#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "statistics/intervals.hpp"
#include "statistics/measure.hpp"

// Both take values one at a time, in memory that does not grow with their number.

namespace cataclysm::sim {

class Sample {
 public:
  explicit Sample(Measure::Kind kind) : kind_(kind) {}

  void add(std::int64_t value);
  std::int64_t count() const { return mean_.count(); }
  /// With the interval that suits its kind. It needs at least one value.
  Estimate estimate() const;

 private:
  Measure::Kind kind_;
  Mean mean_;
  Histogram histogram_;
};

/// A seed that two variants played to different results.
struct Flip {
  Seed seed{};
  std::int64_t a = 0;
  std::int64_t b = 0;
};

/// Two variants' values on the same seeds. The luck that they share drops out of the difference.
class PairedSample {
 public:
  static constexpr std::size_t flips_kept = 5;

  /// The seeds on which b went one way from a.
  struct Side {
    std::int64_t count = 0;
    /// The widest first, and of equally wide ones the earliest.
    std::vector<Flip> widest;
  };

  void add(Seed seed, std::int64_t a, std::int64_t b);

  /// Of b - a. These need at least one pair.
  Estimate difference() const { return difference_.estimate(); }
  double p_value() const { return difference_.p_value(); }
  /// The interval that the same two samples would give if their seeds were unrelated.
  Estimate unpaired_difference() const;
  /// How many times as wide that is as the paired one. Empty if the paired one has no width.
  std::optional<double> narrowing() const;
  /// Of b's mean to a's, by the delta method. Empty if a's is 0.
  std::optional<Estimate> ratio() const;

  const Side& raised() const { return raised_; }
  const Side& lowered() const { return lowered_; }
  std::int64_t unchanged() const { return difference_.count() - raised_.count - lowered_.count; }

 private:
  Mean a_;
  Mean b_;
  Mean difference_;
  Side raised_;
  Side lowered_;
};

/// Which of many differences survive Holm's correction for their number. If in truth there are
/// none, the chance that any survives is at most 5%.
std::vector<bool> survive_correction(const std::vector<double>& p_values);

}  // namespace cataclysm::sim
