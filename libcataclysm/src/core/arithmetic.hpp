#pragma once

#include <algorithm>
#include <cstdint>

#include "cataclysm/units.hpp"

namespace cataclysm {

/// No raw value passes this, so that what has no ceiling in the rules still cannot overflow.
inline constexpr std::int32_t raw_limit = 2'000'000'000;

/// The library's one rounding: to the nearest, with halves away from zero. `divisor` is positive.
constexpr std::int64_t divide_rounded(std::int64_t dividend, std::int64_t divisor) {
  const std::int64_t half = divisor / 2;
  return (dividend + (dividend < 0 ? -half : half)) / divisor;
}

constexpr std::int32_t saturate(std::int64_t value) {
  return static_cast<std::int32_t>(std::clamp<std::int64_t>(value, -raw_limit, raw_limit));
}

/// `base + step * count`, as in "34 hit points and 3 more per day".
constexpr std::int32_t grown(std::int32_t base, std::int32_t step, std::int32_t count) {
  return saturate(base + std::int64_t{step} * count);
}

template <class Unit>
constexpr Fixed<Unit> grown(Fixed<Unit> base, Fixed<Unit> step, std::int32_t count) {
  return Fixed<Unit>::from_raw(grown(base.raw(), step.raw(), count));
}

template <class T>
constexpr T saturating_sum(T a, T b) {
  return grown(a, b, 1);
}

/// `value - loss`, stopping at zero.
template <class Unit>
constexpr Fixed<Unit> reduced(Fixed<Unit> value, Fixed<Unit> loss) {
  return std::max(value - loss, Fixed<Unit>{});
}

/// What `step` a tick adds up to in `time`.
template <class Unit>
constexpr Fixed<Unit> summed_over(Fixed<Unit> step, Duration time) {
  return step * time.raw();
}

/// How much of `time` passes with some of `slack` left, if each tick takes `step` of it.
template <class Unit>
constexpr Duration time_within(Fixed<Unit> slack, Fixed<Unit> step, Duration time) {
  if (slack <= Fixed<Unit>{}) {
    return {};
  }
  return slack > summed_over(step, time) ? time
                                         : Duration::from_raw((slack.raw() - 1) / step.raw());
}

constexpr Length scaled(Length length, Ratio ratio) {
  const std::int64_t product = std::int64_t{length.raw()} * ratio.raw();
  return Length::from_raw(static_cast<std::int32_t>(divide_rounded(product, Ratio::scale)));
}

inline constexpr Amount hundred_percent = Amount::whole(100);

/// `percent` of `value`.
template <class Unit>
constexpr Fixed<Unit> share_of(Fixed<Unit> value, Amount percent) {
  const std::int64_t product = std::int64_t{value.raw()} * percent.raw();
  return Fixed<Unit>::from_raw(saturate(divide_rounded(product, hundred_percent.raw())));
}

/// `value` with `percent` more, or less, stopping at zero.
template <class Unit>
constexpr Fixed<Unit> with_percent(Fixed<Unit> value, Amount percent) {
  if (percent == Amount{}) [[likely]] {
    return value;
  }
  return share_of(value, std::max(saturating_sum(hundred_percent, percent), Amount{}));
}

template <class Unit>
constexpr Fixed<Unit> times(Fixed<Unit> value, Amount factor) {
  const std::int64_t product = std::int64_t{value.raw()} * factor.raw();
  return Fixed<Unit>::from_raw(saturate(divide_rounded(product, Amount::scale)));
}

/// The same number in another unit.
template <class To, class Unit>
constexpr To converted(Fixed<Unit> value) {
  return To::from_raw(saturate(divide_rounded(std::int64_t{value.raw()} * To::scale, Unit::scale)));
}

template <class Unit>
constexpr std::int32_t rounded(Fixed<Unit> value) {
  return static_cast<std::int32_t>(divide_rounded(value.raw(), Unit::scale));
}

/// The square root of a number that is not negative, rounded to the nearest.
std::int64_t square_root(std::int64_t square);

/// The sine of `part / whole` of a full turn. `part` is not negative and `whole` is positive.
Ratio sine_of_turn(std::int64_t part, std::int32_t whole);

}  // namespace cataclysm
