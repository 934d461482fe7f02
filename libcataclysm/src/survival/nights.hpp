#pragma once

#include <cstdint>

#include "model/world.hpp"

namespace cataclysm::survival {

Points raid_sanity_loss(const Rules& rules, std::int32_t day);

/// Draws the night, quiet or a raid, and begins it.
void begin_night(const model::World& world);

/// Ends the night with its gifts, and begins the next day.
void bring_dawn(const model::World& world);

}  // namespace cataclysm::survival
