#include "statistics/intervals.hpp"

#include <cmath>

#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace cataclysm::sim {
namespace {

/// Leaves 2.5% in each tail.
constexpr double upper_quantile = 0.975;

/// Boost would work in long double, whose width differs between processors.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;

}  // namespace

void Mean::add(std::int64_t value) {
  const auto number = static_cast<double>(value);
  const double mean_before = count_ == 0 ? number : this->value();
  ++count_;
  sum_ += value;
  deviations_ += (number - mean_before) * (number - this->value());
}

double Mean::value() const {
  return static_cast<double>(sum_) / static_cast<double>(count_);
}

std::optional<Interval> Mean::interval() const {
  if (count_ < 2) {
    return std::nullopt;
  }
  const auto count = static_cast<double>(count_);
  const boost::math::students_t_distribution<double, InDouble> student(count - 1);
  const double margin =
      quantile(student, upper_quantile) * std::sqrt(deviations_ / (count - 1) / count);
  return Interval{value() - margin, value() + margin};
}

Interval wilson_interval(std::int64_t successes, std::int64_t trials) {
  const double z = quantile(boost::math::normal_distribution<double, InDouble>(), upper_quantile);
  const auto hits = static_cast<double>(successes);
  const auto count = static_cast<double>(trials);
  const double centre = (hits + z * z / 2) / (count + z * z);
  const double margin = z * std::sqrt(hits * (count - hits) / count + z * z / 4) / (count + z * z);
  return {successes == 0 ? 0 : centre - margin, successes == trials ? 1 : centre + margin};
}

}  // namespace cataclysm::sim
