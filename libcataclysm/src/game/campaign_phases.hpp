#pragma once

#include <optional>

#include "model/world.hpp"

// day → dusk → wave → lull → wave … → dawn → day, with the shop before each new map.

namespace cataclysm::game {

/// From day to dusk or a quiet night, or from a quiet night to the next day.
void end_campaign_day(const model::World& world);

/// After each tick of a wave: ends the run or the wave, if either is over.
void settle_wave(const model::World& world);

/// After an offer is answered: makes the next, or else moves on from dawn.
void after_offer(const model::World& world);

std::optional<Refusal> proceed_refusal(const State& state);
/// From dusk or a lull to a wave, or from the shop to the next map.
void proceed(const model::World& world);

}  // namespace cataclysm::game
