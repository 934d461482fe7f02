#include "report/html/ruler.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "report/html/numbers.hpp"

namespace cataclysm::sim::html {
namespace {

/// A difference of this share of a figure is taken for rounding error.
constexpr double tolerance = 1e-7;
constexpr int highest_rank = 16;

Extent with_length(Extent extent, Scale scale) {
  const double size = std::max(std::abs(extent.low), std::abs(extent.high));
  if (extent.empty() || size < tolerance) {
    return {0, 1};
  }
  if (extent.length() > size * tolerance) {
    return extent;
  }
  const double margin = std::max(size / 10, scale == Scale::whole ? 1.0 : 0.0);
  const Extent widened{extent.low - margin, extent.high + margin};
  const bool passes_whole = scale == Scale::share && extent.high <= 1 && widened.high > 1;
  return {widened.low, passes_whole ? 1 : widened.high};
}

/// The least of 1, 2 or 5 times a power of ten that is at least `least`.
double round_step(double least) {
  // Multiplying gives the same bits everywhere, which std::pow and std::log10 need not.
  double power = 1;
  while (power > least) {
    power /= 10;
  }
  while (power * 10 <= least) {
    power *= 10;
  }
  for (const double multiple : {1, 2, 5}) {
    if (multiple * power >= least * (1 - tolerance)) {
      return multiple * power;
    }
  }
  return 10 * power;
}

}  // namespace

void Extent::include(double value) {
  if (is_drawable(value)) {
    low = std::min(low, value);
    high = std::max(high, value);
  }
}

void Extent::include(const Extent& other) {
  include(other.low);
  include(other.high);
}

void Extent::include(const Estimate& estimate) {
  include(estimate.value);
  if (estimate.interval) {
    include(estimate.interval->low);
    include(estimate.interval->high);
  }
}

void Extent::include(const std::optional<Mark>& mark) {
  if (mark) {
    include(mark->at);
  }
}

Ruler::Ruler(Extent extent, Scale scale, int steps)
    : extent_(with_length(extent, scale)),
      scale_(scale),
      step_(round_step(std::max(extent_.length() / steps, scale == Scale::whole ? 1.0 : 0.0))) {}

Ruler Ruler::rounded() const {
  Ruler longer = *this;
  longer.extent_ = {std::floor(extent_.low / step_ + tolerance) * step_,
                    std::ceil(extent_.high / step_ - tolerance) * step_};
  return longer;
}

double Ruler::position(double value) const {
  const double position = (value - extent_.low) / extent_.length();
  return std::isnan(position) ? 0 : std::clamp(position, 0.0, 1.0);
}

std::vector<Tick> Ruler::ticks() const {
  const auto first = static_cast<std::int64_t>(std::ceil(extent_.low / step_ - tolerance));
  const auto last = static_cast<std::int64_t>(std::floor(extent_.high / step_ + tolerance));
  const int decimals = decimals_for(step_, scale_, 1);
  std::vector<Tick> ticks;
  for (std::int64_t index = first; index <= last; ++index) {
    const double value = static_cast<double>(index) * step_;
    ticks.push_back({.position = position(value),
                     .label = written(value, scale_, decimals),
                     .is_zero = index == 0,
                     .rank = rank_of(index)});
  }
  return ticks;
}

int rank_of(std::int64_t index) {
  return std::min(std::countr_zero(static_cast<std::uint64_t>(index)), highest_rank);
}

}  // namespace cataclysm::sim::html
