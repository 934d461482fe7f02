#pragma once

#include <cstdint>

#include "cataclysm/campaign_view.hpp"

#include "model/world.hpp"

namespace cataclysm::siege {

/// Tonight's row of the map's table. A map with too few rows repeats its last.
const CampaignRules::Night& night_of(const Rules& rules, const State& state);

/// One of tonight's waves, which follow from the omen.
Wave wave_of(const Rules& rules, const State& state, std::int32_t index);

/// What each raider of a group enters with tonight. The map's boss is spared the night's toughness.
Points hit_points(const Rules& rules, const State& state, const WaveGroup& group);

bool forecast_is_hidden(const Rules& rules, const Campaign& campaign);

/// Settles tonight's waves.
void read_omen(State& state);

/// Sets the next wave's raiders waiting.
void begin_wave(const model::World& world);

/// Runs the wave's clock, and lets the next raider in when it is due.
void send_wave(const model::World& world);

/// Whether it is cleared, or its time has run out.
bool wave_is_over(const State& state);

}  // namespace cataclysm::siege
