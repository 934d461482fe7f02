#include "statistics/intervals.hpp"

#include <cmath>

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/normal.hpp>
#include <boost/math/distributions/students_t.hpp>

namespace cataclysm::sim {
namespace {

/// What an interval leaves out on each side.
constexpr double tail = 0.025;

/// Boost would work in long double, whose width differs between processors.
using InDouble = boost::math::policies::policy<boost::math::policies::promote_double<false>>;
using Student = boost::math::students_t_distribution<double, InDouble>;

Student student_for(std::int64_t count) {
  return {static_cast<double>(count - 1)};
}

double value_ranked(const Histogram& histogram, std::int64_t rank) {
  auto entry = histogram.begin();
  for (; rank >= entry->second; ++entry) {
    rank -= entry->second;
  }
  return static_cast<double>(entry->first);
}

/// The highest rank, from 0, whose value lies above the true median with no more than a tail's
/// chance. Negative if there is none.
std::int64_t rank_below_median(std::int64_t count) {
  const boost::math::binomial_distribution<double, InDouble> below(static_cast<double>(count), 0.5);
  // Boost rounds a lower quantile down.
  return pdf(below, 0) > tail ? -1 : std::llround(quantile(below, tail));
}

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

double Mean::squared_error() const {
  const auto count = static_cast<double>(count_);
  return deviations_ / (count - 1) / count;
}

Estimate Mean::estimate() const {
  return with_student_interval(value(), squared_error(), count_);
}

double Mean::p_value() const {
  if (count_ < 2 || sum_ == 0) {
    return 1;
  }
  // Numbers that are all the same leave only their signs to go by.
  if (deviations_ == 0) {
    return std::pow(0.5, static_cast<double>(count_ - 1));
  }
  return 2 * cdf(student_for(count_), -std::abs(value()) / std::sqrt(squared_error()));
}

Estimate with_student_interval(double value, double squared_error, std::int64_t count) {
  if (count < 2) {
    return {value};
  }
  const double margin = quantile(student_for(count), 1 - tail) * std::sqrt(squared_error);
  return {value, Interval{value - margin, value + margin}};
}

Estimate rate_of(double successes, double trials) {
  const double z = quantile(boost::math::normal_distribution<double, InDouble>(), 1 - tail);
  const double failures = trials - successes;
  const double centre = (successes + z * z / 2) / (trials + z * z);
  const double margin = z * std::sqrt(successes * failures / trials + z * z / 4) / (trials + z * z);
  return {successes / trials,
          Interval{successes == 0 ? 0 : centre - margin, failures == 0 ? 1 : centre + margin}};
}

Estimate rate_of(std::int64_t successes, std::int64_t trials) {
  return rate_of(static_cast<double>(successes), static_cast<double>(trials));
}

Estimate median_of(const Histogram& histogram) {
  std::int64_t count = 0;
  for (const auto& entry : histogram) {
    count += entry.second;
  }
  Estimate median{(value_ranked(histogram, (count - 1) / 2) + value_ranked(histogram, count / 2)) /
                  2};
  if (const std::int64_t rank = rank_below_median(count); rank >= 0) {
    median.interval = {value_ranked(histogram, rank), value_ranked(histogram, count - 1 - rank)};
  }
  return median;
}

}  // namespace cataclysm::sim
