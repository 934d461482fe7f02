#pragma once

#include <cstddef>
#include <cstdint>

#include "model/limits.hpp"

// What a rules file may give.

namespace cataclysm::formats {

/// Of a raider or a raid event, in bytes.
inline constexpr std::size_t longest_name = 64;

template <class T>
struct Range {
  T low;
  T high;
};

namespace range {

using namespace model;

inline constexpr Range<std::int32_t> count{0, max_count};
inline constexpr Range<std::int32_t> positive_count{1, max_count};
inline constexpr Range<Points> points{{}, max_points};
inline constexpr Range<Points> positive_points{Points::whole(1), max_points};
inline constexpr Range<Mana> mana{{}, max_mana};
inline constexpr Range<ManaRate> mana_rate{{}, max_mana_rate};
inline constexpr Range<Chance> chance{{}, Chance::whole(1)};
inline constexpr Range<Weight> weight{{}, max_weight};
inline constexpr Range<Duration> duration{{}, max_duration};
inline constexpr Range<Duration> positive_duration{one_tick, max_duration};
inline constexpr Range<Duration> signed_duration{-max_duration, max_duration};
inline constexpr Range<Length> length{{}, max_length};
inline constexpr Range<Length> signed_length{-max_length, max_length};
inline constexpr Range<Speed> wizard_speed{{}, max_wizard_speed};
inline constexpr Range<Acceleration> gravity{min_gravity, max_gravity};
inline constexpr Range<Speed> raider_speed{{}, max_raider_speed};
inline constexpr Range<Length> raider_radius{min_raider_radius, max_length};
inline constexpr Range<Speed> bolt_speed{{}, max_bolt_speed};
inline constexpr Range<Duration> bolt_lifetime{one_tick, max_bolt_lifetime};

}  // namespace range

}  // namespace cataclysm::formats
