#include "core/arithmetic.hpp"

#include <bit>

namespace cataclysm {
namespace {

/// The sine's working precision: a thousand times finer than its result.
constexpr std::int64_t sine_scale = 1'000'000'000;
constexpr std::int64_t quarter_turn_radians = 1'570'796'327;

/// Taylor's series in Horner's form, for an angle of at most a quarter turn.
std::int64_t sine_of_radians(std::int64_t angle) {
  constexpr std::int64_t highest_power = 13;
  const std::int64_t squared = divide_rounded(angle * angle, sine_scale);
  std::int64_t factor = sine_scale;
  for (std::int64_t power = highest_power; power > 1; power -= 2) {
    factor = sine_scale - divide_rounded(squared * factor, sine_scale * power * (power - 1));
  }
  return divide_rounded(angle * factor, sine_scale);
}

}  // namespace

std::int64_t square_root(std::int64_t square) {
  if (square == 0) {
    return 0;
  }
  // Newton's method falls steadily to the floor of the root from any guess above it.
  const int bits = static_cast<int>(std::bit_width(static_cast<std::uint64_t>(square)));
  std::int64_t root = std::int64_t{1} << ((bits + 1) / 2);
  while (true) {
    const std::int64_t better = (root + square / root) / 2;
    if (better >= root) {
      break;
    }
    root = better;
  }
  return square - root * root > root ? root + 1 : root;
}

Ratio sine_of_turn(std::int64_t part, std::int32_t whole) {
  const std::int64_t quarters = part % whole * 4;
  const std::int64_t quadrant = quarters / whole;
  const std::int64_t into_quadrant = quarters % whole;
  const std::int64_t from_zero = quadrant % 2 == 0 ? into_quadrant : whole - into_quadrant;

  const std::int64_t angle = divide_rounded(from_zero * quarter_turn_radians, whole);
  const std::int64_t sine = divide_rounded(sine_of_radians(angle), sine_scale / Ratio::scale);
  return Ratio::from_raw(static_cast<std::int32_t>(quadrant < 2 ? sine : -sine));
}

}  // namespace cataclysm
