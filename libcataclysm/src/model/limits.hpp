#pragma once

#include <cstddef>
#include <cstdint>

#include "cataclysm/units.hpp"

// The widest figures that rules may give. Together they keep every sum within 32 bits.

namespace cataclysm::model {

/// Of raiders, of raid events, and of each kind of Campaign's pieces.
inline constexpr std::size_t max_kinds = 64;
inline constexpr std::int32_t max_count = 10'000;
inline constexpr Points max_points = Points::whole(100'000);
inline constexpr Mana max_mana = Mana::whole(10'000);
inline constexpr ManaRate max_mana_rate = ManaRate::whole(10'000);
inline constexpr Weight max_weight = Weight::whole(10'000);
inline constexpr Duration max_duration = Duration::whole(3'600);
inline constexpr Length max_length = Length::whole(200);

inline constexpr Speed max_wizard_speed = Speed::whole(100);
inline constexpr Acceleration min_gravity = Acceleration::whole(1);
inline constexpr Acceleration max_gravity = Acceleration::whole(1'000);
inline constexpr Speed max_bolt_speed = Speed::whole(1'000);
inline constexpr Duration max_bolt_lifetime = Duration::whole(10);

/// A raider's step never exceeds its width, so it cannot step over a bolt.
inline constexpr Speed max_raider_speed = Speed::whole(40);
inline constexpr Length min_raider_radius = Length::from_raw(each_tick(max_raider_speed).raw() / 2);

/// Of a modifier in the rules, and of a stat with all its modifiers.
inline constexpr Amount max_amount = Amount::whole(10'000);
inline constexpr Amount max_stat = Amount::whole(100'000);
/// Of the raiders that one shot passes into, or one flash of lightning leaps to.
inline constexpr std::int32_t max_leaps = 16;

/// Of the climber or a monster, as a multiple of Ascent's pace.
inline constexpr Amount max_walking_speed = Amount::whole(5);

/// Farther than the highest jump and the longest flight of a bolt together.
inline constexpr Length world_edge = Length::whole(16'000);

// A file's counters stop well short of what a state holds, so that it always has room to play on.

/// Three thousand years of play.
inline constexpr std::int64_t max_stored_tick = 10'000'000'000'000;
/// Of a raider or a monster.
inline constexpr std::uint32_t max_stored_id = 1'000'000'000;

}  // namespace cataclysm::model
