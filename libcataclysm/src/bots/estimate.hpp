#pragma once

#include <algorithm>
#include <compare>
#include <cstdint>

#include "cataclysm/units.hpp"

#include "bots/facts.hpp"

namespace cataclysm::bots {

/// A rough number for sums in a player's head. It has no unit, and stops at its limits, so that no
/// rules can overflow it.
class Estimate {
 public:
  constexpr Estimate() = default;
  // NOLINTNEXTLINE(google-explicit-constructor): whole numbers read best as they are.
  constexpr Estimate(std::int32_t whole) : raw_(limited(whole * scale)) {}

  template <class Unit>
  static constexpr Estimate of(Fixed<Unit> value) {
    return from_raw(value.raw() * scale / Unit::scale);
  }
  static constexpr Estimate of_count(std::size_t count) { return static_cast<std::int32_t>(count); }
  static constexpr Estimate of_number(Number value) {
    return from_raw(value * scale / number_scale);
  }
  static constexpr Estimate percent(std::int32_t whole) { return from_raw(whole * scale / 100); }
  static constexpr Estimate percent(Amount amount) {
    return from_raw(amount.raw() * scale / 100 / Amount::scale);
  }

  constexpr Number number() const { return raw_ * number_scale / scale; }

  friend constexpr Estimate operator+(Estimate a, Estimate b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Estimate operator-(Estimate a, Estimate b) { return from_raw(a.raw_ - b.raw_); }
  friend constexpr Estimate operator*(Estimate a, Estimate b) {
    return from_raw(a.raw_ * b.raw_ / scale);
  }
  /// Dividing by 0 gives 0.
  friend constexpr Estimate operator/(Estimate a, Estimate b) {
    return from_raw(b.raw_ == 0 ? 0 : a.raw_ * scale / b.raw_);
  }
  constexpr Estimate& operator+=(Estimate other) { return *this = *this + other; }
  constexpr Estimate& operator*=(Estimate other) { return *this = *this * other; }
  friend constexpr auto operator<=>(Estimate, Estimate) = default;

 private:
  static constexpr std::int64_t scale = 4096;
  static constexpr std::int64_t limit = std::int64_t{1} << 31U;

  static constexpr std::int64_t limited(std::int64_t raw) { return std::clamp(raw, -limit, limit); }
  static constexpr Estimate from_raw(std::int64_t raw) {
    Estimate estimate;
    estimate.raw_ = limited(raw);
    return estimate;
  }

  std::int64_t raw_ = 0;
};

/// About `value` while that is small, and never more than `ceiling`.
constexpr Estimate tapered(Estimate value, Estimate ceiling) {
  return value * ceiling / (value + ceiling);
}

}  // namespace cataclysm::bots
