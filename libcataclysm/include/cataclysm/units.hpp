#pragma once

#include <cstdint>

#include "cataclysm/fixed.hpp"

namespace cataclysm {

inline constexpr std::int32_t ticks_per_second = 100;

namespace units {

template <std::int32_t Scale>
struct Scaled {
  static constexpr std::int32_t scale = Scale;
};

/// A change in `Of` each second, scaled so that the change in one tick is exact.
template <class Of>
struct PerSecond : Scaled<Of::scale / ticks_per_second> {};

struct Seconds : Scaled<ticks_per_second> {};
struct WorldUnits : Scaled<100'000> {};
struct Points : Scaled<1'000> {};
struct Mana : Scaled<100'000> {};
struct Chance : Scaled<1'000'000> {};
struct Weight : Scaled<1'000> {};
struct Ratio : Scaled<1'000'000> {};
struct Amount : Scaled<1'000> {};

}  // namespace units

/// Seconds. Its raw value counts ticks.
using Duration = Fixed<units::Seconds>;
using Length = Fixed<units::WorldUnits>;
using Speed = Fixed<units::PerSecond<units::WorldUnits>>;
using Acceleration = Fixed<units::PerSecond<units::PerSecond<units::WorldUnits>>>;
/// Life, hit points, tower, sanity, ward and damage.
using Points = Fixed<units::Points>;
using Mana = Fixed<units::Mana>;
using ManaRate = Fixed<units::PerSecond<units::Mana>>;
/// A probability, from 0 to 1.
using Chance = Fixed<units::Chance>;
/// A share in a weighted draw.
using Weight = Fixed<units::Weight>;
using Ratio = Fixed<units::Ratio>;
/// A percentage, or another plain number whose name tells its meaning.
using Amount = Fixed<units::Amount>;

inline constexpr Duration one_tick = Duration::from_raw(1);

/// How much a rate adds in one tick.
template <class Unit>
constexpr Fixed<Unit> each_tick(Fixed<units::PerSecond<Unit>> rate) {
  return Fixed<Unit>::from_raw(rate.raw());
}

/// A place on the play plane. The tower stands at x = 0, and the ground is at y = 0.
struct Point {
  Length x;
  Length y;

  friend bool operator==(Point, Point) = default;
};

/// A vector of length one.
struct Direction {
  Ratio x;
  Ratio y;

  friend bool operator==(Direction, Direction) = default;
};

}  // namespace cataclysm
