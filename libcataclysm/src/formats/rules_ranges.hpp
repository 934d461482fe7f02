#pragma once

#include <cstddef>
#include <cstdint>

#include "cataclysm/campaign_state.hpp"

#include "model/limits.hpp"

// What a rules file may give.

namespace cataclysm::formats {

/// Of a raider, a raid event or a piece, in bytes.
inline constexpr std::size_t longest_name = 64;
/// Of a title or a story.
inline constexpr std::size_t longest_text = 400;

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
inline constexpr Range<Speed> hex_speed{Speed::whole(1), max_bolt_speed};

inline constexpr Range<Amount> amount{{}, max_amount};
inline constexpr Range<Amount> signed_amount{-max_amount, max_amount};
inline constexpr Range<Amount> percent{{}, Amount::whole(100)};
inline constexpr Range<Amount> percent_change{Amount::whole(-100), max_amount};
inline constexpr Range<Amount> threat{Amount::from_raw(Amount::scale / 10), max_amount};
inline constexpr Range<Amount> fire_rate{Amount::from_raw(Amount::scale / 100),
                                         Amount::whole(ticks_per_second)};

template <std::int32_t Low, std::size_t High>
inline constexpr Range<std::int32_t> counts{Low, static_cast<std::int32_t>(High)};

/// Of the acts in a run, and of the nights in an act.
inline constexpr std::size_t max_acts = 8;
static_assert(max_acts * max_acts <= Story::max_nights);

inline constexpr Range<std::int32_t> act = counts<1, max_acts>;
inline constexpr Range<std::int32_t> copies = counts<0, Campaign::max_cards>;
inline constexpr Range<std::int32_t> hand = counts<0, Campaign::max_hand>;
inline constexpr Range<std::int32_t> shelf = counts<0, Shop::shelf_size>;

}  // namespace range

}  // namespace cataclysm::formats
