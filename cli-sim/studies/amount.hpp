#pragma once

#include <compare>
#include <cstdint>
#include <string>
#include <string_view>

namespace cataclysm::sim {

/// The value of a figure or a parameter, in exact decimal and finer than any of their steps.
struct Amount {
  static constexpr std::int64_t scale = 1'000'000'000;

  std::int64_t raw = 0;

  friend auto operator<=>(Amount, Amount) = default;
  friend Amount operator+(Amount a, Amount b) { return {a.raw + b.raw}; }
  friend Amount operator-(Amount a, Amount b) { return {a.raw - b.raw}; }
  friend Amount operator*(Amount a, std::int64_t times) { return {a.raw * times}; }
  friend Amount operator/(Amount a, std::int64_t parts) { return {a.raw / parts}; }
};

inline constexpr Amount one{Amount::scale};

/// Throws InputError for anything but a number.
Amount parse_amount(std::string_view text);

std::string to_string(Amount amount);
double to_double(Amount amount);

/// The nearest multiple of `step`.
Amount rounded(Amount amount, Amount step);

/// The largest of 1, 2 or 5 times a power of ten that is at most `amount`, but at least `finest`.
Amount round_step(Amount amount, Amount finest);

/// Values from `low` in equal steps, numbered from 0. The last is `high`, however near.
struct Grid {
  Amount low;
  Amount high;
  Amount step = one;

  std::int64_t last() const { return ((high - low).raw + step.raw - 1) / step.raw; }
  Amount operator[](std::int64_t index) const { return index < last() ? low + step * index : high; }
  /// Where `amount` lies, in steps.
  double place_of(Amount amount) const { return to_double(amount - low) / to_double(step); }
};

}  // namespace cataclysm::sim
