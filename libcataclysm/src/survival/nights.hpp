#pragma once

#include <cstdint>
#include <optional>

#include "model/world.hpp"

namespace cataclysm::survival {

Points raid_sanity_loss(const Rules& rules, std::int32_t day);

/// Tonight's raid, or nothing for a quiet night.
std::optional<RaidKind> draw_night(const Rules& rules, const State& state, bool may_be_quiet);

/// Takes the toll of a raid's nightfall. No raider is set waiting yet.
void begin_raid(const model::World& world, RaidKind kind);
void begin_quiet_night(const model::World& world);

/// Ends every bolt and hex in the air.
void clear_the_air(State& state);

/// Ends the night with its gifts, and begins the next day.
void bring_dawn(const model::World& world);

}  // namespace cataclysm::survival
