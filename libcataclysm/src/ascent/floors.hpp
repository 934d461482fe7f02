#pragma once

#include <cstdint>

#include "model/world.hpp"

namespace cataclysm::ascent {

/// Depends on nothing but its arguments.
Floor make_floor(const AscentRules& rules, Seed seed, std::int32_t number);

/// A new climber, on the first floor.
void begin_ascent(const model::World& world);
void climb_ladder(const model::World& world);

/// Counts a tick on the floor, and brings a monster when the climber has stayed too long.
void linger(const model::World& world);

/// Draws afresh, from the seed, which finds are monsters and where hidden ones lie.
void redraw_secrets(State& state);

}  // namespace cataclysm::ascent
