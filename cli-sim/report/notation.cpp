#include "report/notation.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "cataclysm/seed.hpp"

namespace cataclysm::sim {
namespace {

constexpr int most_decimals = 5;
constexpr double per_cent = 100;

/// As the interval of a median, or of a rate near 0 or 1, can be.
bool is_lopsided(const Estimate& estimate) {
  constexpr double even_enough = 0.75;
  const std::optional<Interval>& range = estimate.interval;
  return range && std::min(range->high - estimate.value, estimate.value - range->low) <
                      estimate.margin() * even_enough;
}

int decimals_for(bool is_share, const Estimate& typical) {
  int decimals = is_share ? 1 : 2;
  const double margin = typical.margin() * (is_share ? per_cent : 1);
  while (margin > 0 && margin < std::pow(10, -decimals) && decimals < most_decimals) {
    ++decimals;
  }
  return decimals;
}

}  // namespace

Notation::Notation(const Measure& measure, const Estimate& typical, Query::Relation relation)
    : is_share_(measure.is_share() && relation != Query::Relation::divided_by),
      is_signed_(relation == Query::Relation::minus),
      decimals_(decimals_for(is_share_, typical)) {
  if (relation == Query::Relation::divided_by) {
    suffix_ = "×";
  } else if (!is_share_) {
    unit_ = measure.unit;
  } else if (is_signed_) {
    unit_ = "points";
  } else {
    suffix_ = "%";
  }
}

std::string Notation::digits(double number) const {
  return fmt::format("{:.{}f}", std::abs(number) * (is_share_ ? per_cent : 1), decimals_);
}

std::string Notation::value(double number) const {
  std::string text = digits(number) + suffix_;
  if (digits(number) == digits(0)) {
    return text;
  }
  if (number < 0) {
    return "-" + text;
  }
  return is_signed_ ? "+" + text : text;
}

std::string Notation::exact(double number) const {
  return fmt::format("{:.9g}{}", number * (is_share_ ? per_cent : 1), suffix_);
}

std::string Notation::margin(const Estimate& estimate) const {
  if (is_lopsided(estimate)) {
    return fmt::format("+{} / -{}", digits(estimate.interval->high - estimate.value),
                       digits(estimate.value - estimate.interval->low));
  }
  return estimate.interval ? "± " + digits(estimate.margin()) : "";
}

std::string Notation::interval(const Estimate& estimate) const {
  const std::optional<Interval>& range = estimate.interval;
  return range ? fmt::format("{} to {}", value(range->low), value(range->high)) : "";
}

std::string Notation::size(const Estimate& estimate) const {
  if (is_lopsided(estimate)) {
    return fmt::format("{} ({})", value(estimate.value), interval(estimate));
  }
  std::string text = digits(estimate.value);
  text += estimate.interval ? " " + margin(estimate) : "";
  return text + (unit_.empty() ? suffix_ : " " + unit_);
}

Headlines::Item Notation::headline(std::string label, const Estimate& estimate, Tone tone) const {
  const std::string remark =
      estimate.interval ? "95% interval " + interval(estimate) : "too few runs for an interval";
  return {std::move(label), value(estimate.value), margin(estimate), remark, tone};
}

Axis Notation::axis(std::string title) const {
  return {std::move(title), is_share_ ? Scale::share : Scale::number};
}

std::string percent(double share) {
  return fmt::format("{:.1f}%", share * per_cent);
}

std::string listed(const std::vector<std::string>& items) {
  if (items.size() < 2) {
    return items.empty() ? "" : items.front();
  }
  return fmt::format("{} and {}", fmt::join(items.begin(), items.end() - 1, ", "), items.back());
}

std::string capitalised(std::string text) {
  if (!text.empty() && text.front() >= 'a' && text.front() <= 'z') {
    text.front() = static_cast<char>(text.front() - 'a' + 'A');
  }
  return text;
}

std::string describe(const SeedRange& seeds) {
  if (seeds.count == 1) {
    return "seed " + to_string(seeds.first);
  }
  return fmt::format("seeds {} to {}", to_string(seeds.first), to_string(seeds[seeds.count - 1]));
}

Tone tone_of(const Measure& measure, double difference, bool clear) {
  if (!clear) {
    return Tone::faint;
  }
  return (difference > 0) == measure.more_is_better ? Tone::good : Tone::bad;
}

}  // namespace cataclysm::sim
