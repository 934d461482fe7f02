#include "statistics/samples.hpp"

#include <algorithm>
#include <cstdlib>

namespace cataclysm::sim {
namespace {

constexpr double false_alarm_chance = 0.05;

void count_in(PairedSample::Side& side, const Flip& flip) {
  ++side.count;
  const auto wider = [](const Flip& x, const Flip& y) {
    return std::abs(x.b - x.a) > std::abs(y.b - y.a);
  };
  std::vector<Flip>& widest = side.widest;
  widest.insert(std::upper_bound(widest.begin(), widest.end(), flip, wider), flip);
  widest.resize(std::min(widest.size(), PairedSample::flips_kept));
}

}  // namespace

void Sample::add(std::int64_t value) {
  mean_.add(value);
  if (kind_ == Measure::Kind::median) {
    ++histogram_[value];
  }
}

Estimate Sample::estimate() const {
  if (kind_ == Measure::Kind::median) {
    return median_of(histogram_);
  }
  if (kind_ == Measure::Kind::fraction) {
    constexpr auto whole = static_cast<double>(Measure::whole);
    const double squared_error = count() < 2 ? 0 : mean_.squared_error() / (whole * whole);
    return with_student_interval(mean_.value() / whole, squared_error, count());
  }
  return kind_ == Measure::Kind::rate ? rate_of(mean_.sum(), mean_.count()) : mean_.estimate();
}

void PairedSample::add(Seed seed, std::int64_t a, std::int64_t b) {
  a_.add(a);
  b_.add(b);
  difference_.add(b - a);
  if (a != b) {
    count_in(b > a ? raised_ : lowered_, {seed, a, b});
  }
}

Estimate PairedSample::unpaired_difference() const {
  return with_student_interval(difference_.value(), a_.squared_error() + b_.squared_error(),
                               difference_.count());
}

std::optional<double> PairedSample::narrowing() const {
  const double paired = difference().margin();
  return paired > 0 ? std::optional(unpaired_difference().margin() / paired) : std::nullopt;
}

std::optional<Estimate> PairedSample::ratio() const {
  if (a_.sum() == 0) {
    return std::nullopt;
  }
  const double ratio = b_.value() / a_.value();
  const double shared = (a_.squared_error() + b_.squared_error() - difference_.squared_error()) / 2;
  const double spread =
      b_.squared_error() - 2 * ratio * shared + ratio * ratio * a_.squared_error();
  return with_student_interval(ratio, std::max(spread, 0.0) / (a_.value() * a_.value()),
                               a_.count());
}

std::vector<bool> survive_correction(const std::vector<double>& p_values) {
  std::vector<double> rising = p_values;
  std::sort(rising.begin(), rising.end());
  std::size_t passed = 0;
  while (passed < rising.size() &&
         rising[passed] <= false_alarm_chance / static_cast<double>(rising.size() - passed)) {
    ++passed;
  }
  std::vector<bool> survivors;
  survivors.reserve(p_values.size());
  for (const double p : p_values) {
    survivors.push_back(passed > 0 && p <= rising[passed - 1]);
  }
  return survivors;
}

}  // namespace cataclysm::sim
